import { attackWith, testCard } from '../../../testing/index.js';
import { lukeSkywalkerCrew } from './luke-skywalker.js';

testCard(lukeSkywalkerCrew, {
  'attacks again, and turns a focus result into a hit': () => {
    const match = attackWith('lothalrebel lukeskywalker').use('card:lukeskywalker').attack({ roll: 'focus focus' });
    expect(match.use('card:lukeskywalker').suffered('blue-1')).toBe(1);
  },
  'changes nothing in the first attack': () =>
    expect(attackWith('lothalrebel lukeskywalker', { roll: 'hit focus' }).offers('card:lukeskywalker')).toBe(false),
});
