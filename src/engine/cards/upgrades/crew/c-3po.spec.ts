import { TWO_TIES } from '../../../testing/cards/states.js';
import { defendWith, testCard } from '../../../testing/index.js';
import { c3po } from './c-3po.js';

const threepio = (defense: string) => defendWith('wildspacefringer c3po', { defense, blue: TWO_TIES });

testCard(c3po, {
  'adds an evade for a right guess': () =>
    expect(threepio('evade').use('card:c3po', { input: 1 }).results('defense')).toBe('evade blank evade'),
  'and none for a wrong one': () => expect(threepio('evade').use('card:c3po').results('defense')).toBe('evade blank'),
  'guesses once a round': () =>
    expect(threepio('').use('card:c3po').attack({ by: 'blue-2' }).offers('card:c3po')).toBe(false),
  'needs a die to be rolled': () => expect(defendWith('lothalrebel c3po').offers('card:c3po')).toBe(false),
});
