import { tableWith, testCard } from '../../../testing/index.js';
import { kyleKatarn } from './kyle-katarn.js';

testCard(kyleKatarn, {
  'hands over a focus token': () => {
    const match = tableWith('kylekatarn', { state: { tokens: { focus: 2 } }, wingmen: ['rookiepilot'] }).choose(
      'card:kylekatarn:red-2',
    );
    expect([match.red.tokens, match.ship('red-2').tokens]).toEqual([{ focus: 1 }, { focus: 1 }]);
  },
  'needs one': () =>
    expect(tableWith('kylekatarn', { wingmen: ['rookiepilot'] }).offers('card:kylekatarn:red-2')).toBe(false),
});
