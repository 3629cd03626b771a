import { flyWith, testCard } from '../../../testing/index.js';
import { pivotWing } from './pivot-wing.js';

const UWING = 'bluesquadronpathfinder pivotwing';

const LANDING = { state: { upgrades: [{ xws: 'pivotwing', face: 'landing' }] } };

testCard(pivotWing, {
  'adds agility until flipped, once for each maneuver': () => {
    const match = flyWith(UWING, '1-straight');
    expect([match.red.agility, match.use('card:pivotwing').red.agility, match.offers('card:pivotwing')]).toEqual([
      2,
      1,
      false,
    ]);
  },
  'turns about on a stop when landing': () =>
    expect(flyWith(UWING, '0-stationary', LANDING).use('card:pivotwing').red.pose?.heading).toBe(180),
});
