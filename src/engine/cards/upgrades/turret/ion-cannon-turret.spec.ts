import { attackWith, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { ionCannonTurret } from './ion-cannon-turret.js';

testCard(ionCannonTurret, {
  'does 1 damage and ionizes': () => {
    const match = attackWith('goldsquadronpilot ioncannonturret', {
      weapon: 'ioncannonturret',
      roll: 'hit hit crit',
      blue: ON_THE_TAIL,
    });
    expect([match.suffered('blue-1'), match.gained('blue-1', 'ion')]).toEqual([1, 1]);
  },
  'does nothing on a miss': () =>
    expect(attackWith('goldsquadronpilot ioncannonturret', { weapon: 'ioncannonturret' }).gained('blue-1', 'ion')).toBe(
      0,
    ),
});
