import { isRepaired, withDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { consoleFire } from './console-fire.js';

testCard(consoleFire, {
  'burns on a hit at the start of Combat': () =>
    expect(['hit', 'crit'].map((dice) => withDamage('console-fire', { dice }).suffered('red-1'))).toEqual([1, 0]),
  'is put out by an action': () => expect(isRepaired('console-fire', '')).toBe(true),
});
