import { choicesFor, tableWith, testCard } from '../../../testing/index.js';
import { kaatoLeeachos } from './kaato-leeachos.js';

testCard(kaatoLeeachos, {
  'takes a token from a friend, and not from an enemy': () => {
    const FOCUSED = { tokens: { focus: 1 } };
    const match = tableWith('kaatoleeachos', {
      wingmen: [['binayrepirate', FOCUSED]],
      blue: [['academypilot', FOCUSED]],
    });
    expect(choicesFor(match, 'card:kaatoleeachos')).toEqual(['red-2:focus']);
    expect([match.choose('card:kaatoleeachos:red-2:focus').red.tokens, match.ship('red-2').tokens]).toEqual([
      { focus: 1 },
      {},
    ]);
  },
});
