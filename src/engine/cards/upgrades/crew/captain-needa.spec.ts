import { asteroidAt, flyHuge, GOZANTI, testCard } from '../../../testing/index.js';
import { captainNeeda } from './captain-needa.js';

testCard(captainNeeda, {
  'rolls for an obstacle in place of the card': () => {
    const after = (dice) =>
      flyHuge(`${GOZANTI} captainneeda`, '2-straight', { dice, pieces: [asteroidAt(450, 420)] }).to('combat').red;
    expect([after('crit'), after('focus')]).toMatchObject([
      { hull: 9, shields: 4 },
      { hull: 9, shields: 5 },
    ]);
  },
});
