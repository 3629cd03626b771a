import { flyPastBomblet } from '../../../testing/cards/bombs.js';
import { testCard } from '../../../testing/index.js';
import { cadBane } from './cad-bane.js';

testCard(cadBane, {
  'has the victim reroll its misses': () =>
    expect(
      flyPastBomblet('karthakkpirate cadbane', 'red', 670, 'focus blank hit hit')
        .use('card:cadbane')
        .suffered('blue-1'),
    ).toBe(2),
  'only for a friendly bomb': () =>
    expect(flyPastBomblet('karthakkpirate cadbane', 'blue', 670).offers('card:cadbane')).toBe(false),
});
