import { tableWith, testCard } from '../../../testing/index.js';
import { fourLom } from './4-lom.js';

testCard(fourLom, {
  'passes a stress token to a ship at Range 1': () => {
    const match = tableWith('4lom', { range: 1, state: { tokens: { stress: 2 } } }).use('card:4lom:blue-1');
    expect([match.red.tokens.stress, match.blue.tokens.stress]).toEqual([1, 1]);
  },
  'needs one to pass': () => expect(tableWith('4lom', { range: 1 }).offers('card:4lom:blue-1')).toBe(false),
});
