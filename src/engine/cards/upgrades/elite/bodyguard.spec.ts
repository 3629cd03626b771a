import { choicesFor, tableWith, testCard } from '../../../testing/index.js';
import { bodyguard } from './bodyguard.js';

testCard(bodyguard, {
  'spends a focus on the agility of a better pilot': () => {
    const match = tableWith('kaatoleeachos bodyguard', {
      state: { tokens: { focus: 1 } },
      wingmen: ['ndrusuhlak', 'binayrepirate'],
    });
    expect(choicesFor(match, 'card:bodyguard')).toEqual(['red-2']);
    expect([match.choose('card:bodyguard:red-2').ship('red-2').agility, match.red.tokens]).toEqual([3, {}]);
  },
});
