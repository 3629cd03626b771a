import { PHANTOM, withDockedShuttle } from '../../../testing/cards/docking.js';
import { attackWith, tableWith, testCard } from '../../../testing/index.js';
import { twinLaserTurret } from './twin-laser-turret.js';

testCard(twinLaserTurret, {
  '[FAQ: Twin Laser Turret] does 1 damage for each half that hits': () => {
    const match = attackWith('goldsquadronpilot twinlaserturret', {
      weapon: 'twinlaserturret',
      roll: 'hit hit crit',
      defense: 'blank blank blank hit hit hit',
    });
    expect(match.events('damage-suffered').map(({ critical }) => critical)).toEqual([false, false]);
  },
  '[FAQ: Twin Laser Turret] fires its second half after a miss': () =>
    expect(
      attackWith('goldsquadronpilot twinlaserturret', {
        weapon: 'twinlaserturret',
        defense: 'blank blank blank hit',
      }).suffered('blue-1'),
    ).toBe(1),
  '[Rule: Weapon range] does not reach Range 1': () =>
    expect(tableWith('goldsquadronpilot twinlaserturret', { range: 1 }).offers('twinlaserturret:blue-1')).toBe(false),
  '[FAQ: Twin Laser Turret] fires both halves of the attack that the docked Phantom grants': () =>
    expect(
      withDockedShuttle('lothalrebel ghost twinlaserturret', PHANTOM)
        .use('card:phantom')
        .attack({ weapon: 'twinlaserturret' })
        .events('results-compared'),
    ).toHaveLength(2),
});
