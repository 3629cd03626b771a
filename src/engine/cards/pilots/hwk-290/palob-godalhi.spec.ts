import { choicesFor, tableWith, testCard } from '../../../testing/index.js';
import { palobGodalhi } from './palob-godalhi.js';

const robbing = (range: number) =>
  tableWith('palobgodalhi', { range, blue: [['academypilot', { tokens: { evade: 1 } }]] });

testCard(palobGodalhi, {
  'steals a token': () => {
    const match = robbing(2).choose('card:palobgodalhi:blue-1:evade');
    expect([match.red.tokens, match.blue.tokens]).toEqual([{ evade: 1 }, {}]);
  },
  'does not reach Range 3': () => expect(choicesFor(robbing(3), 'card:palobgodalhi')).toEqual([]),
});
