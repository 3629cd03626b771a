import { CROC, epic, testCard, tieAt } from '../../../testing/index.js';
import { heavyLaserTurret } from './heavy-laser-turret.js';

testCard(heavyLaserTurret, {
  'fires outside the arc': () => {
    expect(
      epic(`${CROC} heavylaserturret`, { blue: [tieAt(650, 100)] }).option('heavylaserturret:blue-1').attackDice,
    ).toBe(4);
  },
});
