import { destroyHoundsTooth } from '../../../testing/cards/docking.js';
import { testCard, withPilot } from '../../../testing/index.js';
import { nashtahPupPilot } from './nashtah-pup-pilot.js';

testCard(nashtahPupPilot, {
  'has the lost ship’s skill, with Veteran Instincts': () =>
    expect(
      destroyHoundsTooth('bossk houndstooth veteraninstincts')
        .use('card:houndstooth')
        .choose('rear:1-straight')
        .ship('red-2').skill,
    ).toBe(9),
  'and its ability': () => {
    const match = withPilot(
      destroyHoundsTooth().use('card:houndstooth').choose('front:1-straight'),
      'red-1',
      'rebel/xwing/wedgeantilles',
    );
    expect(match.fly({ 'red-2': '1-straight', 'blue-1': '1-straight' }).option('primary:blue-1').defenseDice).toBe(1);
  },
});
