import { attackWith, diceCount, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { kathScarletImperial, kathScarletScum } from './kath-scarlet.js';

testCard(kathScarletImperial, {
  'stresses a defender that cancels a crit, and no other': () =>
    expect(
      ['evade evade', 'evade'].map((defense) =>
        attackWith('imperial/firespray31/kathscarlet', { roll: 'hit crit', defense }).gained('blue-1', 'stress'),
      ),
    ).toEqual([1, 0]),
  '[FAQ: Kath Scarlet] gives none for a crit that her Ion Cannon cancels': () =>
    expect(
      attackWith('imperial/firespray31/kathscarlet ioncannon', { weapon: 'ioncannon', roll: 'crit' })
        .events('token-gained')
        .map(({ token }) => token),
    ).toEqual(['ion']),
});

testCard(kathScarletScum, {
  'rolls another die only to the rear': () =>
    expect(
      [ON_THE_TAIL, undefined].map((blue) => diceCount(attackWith('scum/firespray31/kathscarlet', { blue }), 'attack')),
    ).toEqual([4, 3]),
});
