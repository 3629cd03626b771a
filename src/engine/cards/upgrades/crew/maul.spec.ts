import { STRESSED } from '../../../testing/cards/states.js';
import { attackWith, testCard } from '../../../testing/index.js';
import { maul } from './maul.js';

testCard(maul, {
  'takes a stress token for each reroll, and sheds one after a hit': () => {
    const match = attackWith('trandoshanslaver maul')
      .use('card:maul', { input: [0, 1], dice: 'hit hit' })
      .use('card:maul');
    expect([match.suffered('blue-1'), match.red.tokens]).toEqual([2, { stress: 1 }]);
  },
  'does nothing for a stressed ship that misses': () =>
    expect(attackWith('trandoshanslaver maul', { state: STRESSED }).offers('card:maul')).toBe(false),
});
