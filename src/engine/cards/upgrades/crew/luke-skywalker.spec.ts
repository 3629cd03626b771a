import { TWO_TIES } from '../../../testing/cards/states.js';
import { attackWith, fireTwice, testCard } from '../../../testing/index.js';
import { lukeSkywalkerCrew } from './luke-skywalker.js';

testCard(lukeSkywalkerCrew, {
  '[FAQ: Luke Skywalker (Crew)] attacks again, and turns a focus result into a hit': () => {
    const match = attackWith('lothalrebel lukeskywalker').use('card:lukeskywalker').attack({ roll: 'focus focus' });
    expect(match.use('card:lukeskywalker').suffered('blue-1')).toBe(1);
  },
  'changes nothing in the first attack': () =>
    expect(attackWith('lothalrebel lukeskywalker', { roll: 'hit focus' }).offers('card:lukeskywalker')).toBe(false),
  '[FAQ: Luke Skywalker (Crew)] may pick another target, or none': () => {
    const match = attackWith('lothalrebel lukeskywalker', { blue: TWO_TIES });
    expect(match.options).toContain('pass');
    expect(match.choose('card:lukeskywalker').options).toEqual(['primary:blue-1', 'primary:blue-2']);
  },
  '[FAQ: Luke Skywalker (Crew)] needs both halves of a double attack to miss': () =>
    expect(
      [
        ['', ''],
        ['hit', ''],
        ['', 'hit'],
      ].map(([first, second]) => fireTwice('lothalrebel lukeskywalker', first, second).offers('card:lukeskywalker')),
    ).toEqual([true, false, false]),
});
