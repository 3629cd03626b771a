import { epic, GOZANTI, testCard, tieAt } from '../../../testing/index.js';
import { dualLaserTurret } from './dual-laser-turret.js';

testCard(dualLaserTurret, {
  'fires outside the arc': () => {
    expect(
      epic(`${GOZANTI} duallaserturret`, { blue: [tieAt(600, 100)] }).option('duallaserturret:blue-1').attackDice,
    ).toBe(3);
  },
});
