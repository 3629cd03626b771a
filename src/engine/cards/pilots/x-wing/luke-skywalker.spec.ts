import { table, testCard } from '../../../testing/index.js';
import { lukeSkywalker } from './luke-skywalker.js';

testCard(lukeSkywalker, {
  'changes one focus result when defending': () => {
    const match = table({ red: ['lukeskywalker'] }).attack({ by: 'blue-1', roll: 'hit hit', defense: 'focus focus' });
    expect(match.choose('card:lukeskywalker').results('defense')).toBe('evade focus');
  },
  'is not asked without one': () =>
    expect(
      table({ red: ['lukeskywalker'] })
        .attack({ by: 'blue-1' })
        .offers('card:lukeskywalker'),
    ).toBe(false),
});
