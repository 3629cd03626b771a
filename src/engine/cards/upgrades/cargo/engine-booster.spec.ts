import { flyHuge, GR75, testCard, tieAt } from '../../../testing/index.js';
import { engineBooster } from './engine-booster.js';

testCard(engineBooster, {
  'flies a straight first': () => {
    expect(flyHuge(`${GR75} enginebooster`, '4-straight').use('card:enginebooster').red).toMatchObject({
      energy: 3,
      pose: { y: 450 },
    });
  },
  'not into a ship': () => {
    expect(
      flyHuge(`${GR75} enginebooster`, '4-straight', { blue: [tieAt(330, 390, 90)] }).offers('card:enginebooster'),
    ).toBe(false);
  },
});
