import { actionsOf, flyWith, testCard } from '../../../testing/index.js';
import { deathrain } from './deathrain.js';

testCard(deathrain, {
  'drops a bomb ahead, then rolls': () =>
    expect(
      actionsOf(
        flyWith('deathrain seismiccharges', '2-straight')
          .use('card:seismiccharges')
          .choose('front:1-straight')
          .choose('card:deathrain')
          .choose('barrel-roll:left'),
      ),
    ).toEqual(['barrel-roll']),
  'does not roll without a bomb': () =>
    expect(flyWith('deathrain seismiccharges', '2-straight').offers('card:deathrain')).toBe(false),
});
