import { flyWith, testCard } from '../../../testing/index.js';
import { k4SecurityDroid } from './k4-security-droid.js';

testCard(k4SecurityDroid, {
  'locks after a green only': () =>
    expect(
      (['2-straight', '3-straight'] as const).map((maneuver) =>
        flyWith('spicerunner k4securitydroid', maneuver, { initiative: 'blue' }).offers('card:k4securitydroid:blue-1'),
      ),
    ).toEqual([true, false]),
});
