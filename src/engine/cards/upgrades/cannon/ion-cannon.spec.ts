import { attackWith, ON_THE_TAIL, tableWith, testCard } from '../../../testing/index.js';
import { ionCannon } from './ion-cannon.js';

testCard(ionCannon, {
  'does 1 damage and ionizes': () => {
    const match = attackWith('bluesquadronpilot ioncannon', { weapon: 'ioncannon', roll: 'hit crit' });
    expect([match.suffered('blue-1'), match.gained('blue-1', 'ion')]).toEqual([1, 1]);
  },
  'fires only in arc': () =>
    expect(tableWith('bluesquadronpilot ioncannon', { blue: ON_THE_TAIL }).offers('ioncannon:blue-1')).toBe(false),
});
