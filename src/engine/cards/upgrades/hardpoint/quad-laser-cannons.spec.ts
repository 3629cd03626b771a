import { cr90, epic, testCard, tieAt } from '../../../testing/index.js';
import { quadLaserCannons } from './quad-laser-cannons.js';

const NEAR = { blue: [tieAt(650, 320)] };

testCard(quadLaserCannons, {
  'fires again after a miss, while energy lasts': () => {
    const match = epic(cr90('quadlasercannons'), NEAR)
      .attack({ weapon: 'quadlasercannons' })
      .use('card:quadlasercannons')
      .attack({ weapon: 'quadlasercannons' });
    expect([
      match.offers('card:quadlasercannons'),
      match.events('attack-declared', { attacker: 'red-1' }).length,
    ]).toEqual([false, 2]);
  },
  'not after a hit': () => {
    expect(
      epic(cr90('quadlasercannons'), NEAR)
        .attack({ weapon: 'quadlasercannons', roll: 'hit' })
        .offers('card:quadlasercannons'),
    ).toBe(false);
  },
});
