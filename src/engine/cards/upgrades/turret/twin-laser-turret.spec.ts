import { attackWith, tableWith, testCard } from '../../../testing/index.js';
import { twinLaserTurret } from './twin-laser-turret.js';

testCard(twinLaserTurret, {
  'does 1 damage for each half that hits': () => {
    const match = attackWith('goldsquadronpilot twinlaserturret', {
      weapon: 'twinlaserturret',
      roll: 'hit hit crit',
      defense: 'blank blank blank hit hit hit',
    });
    expect(match.events('damage-suffered').map(({ critical }) => critical)).toEqual([false, false]);
  },
  'fires its second half after a miss': () =>
    expect(
      attackWith('goldsquadronpilot twinlaserturret', {
        weapon: 'twinlaserturret',
        defense: 'blank blank blank hit',
      }).suffered('blue-1'),
    ).toBe(1),
  'does not reach Range 1': () =>
    expect(tableWith('goldsquadronpilot twinlaserturret', { range: 1 }).offers('twinlaserturret:blue-1')).toBe(false),
});
