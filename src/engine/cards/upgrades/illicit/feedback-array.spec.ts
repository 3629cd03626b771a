import { tableWith, testCard } from '../../../testing/index.js';
import { feedbackArray } from './feedback-array.js';

testCard(feedbackArray, {
  'trades an ion token and 1 damage for 1 damage': () => {
    const match = tableWith('blacksunsoldier feedbackarray', { range: 1 }).use('card:feedbackarray:blue-1');
    expect([match.gained('red-1', 'ion'), match.suffered('red-1'), match.suffered('blue-1')]).toEqual([1, 1, 1]);
  },
  'works though it destroys the ship': () => {
    const match = tableWith('blacksunsoldier feedbackarray', { range: 1, state: { shields: 0, hull: 1 } });
    expect(match.use('card:feedbackarray:blue-1').suffered('blue-1')).toBe(1);
  },
  'rules out Dengar’s reply': () => {
    const match = tableWith('dengar feedbackarray', { range: 1 }).use('card:feedbackarray:blue-1');
    expect(match.attack({ by: 'blue-1' }).offers('card:dengar')).toBe(false);
  },
  'does not reach Range 2': () =>
    expect(tableWith('blacksunsoldier feedbackarray').offers('card:feedbackarray:blue-1')).toBe(false),
});
