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
  '[Clarification: Assigning a token to your ship] leaves the friend free to take a focus action': () => {
    const match = tableWith('kylekatarn', {
      state: { tokens: { focus: 1 } },
      wingmen: ['rookiepilot', ['airencracken', { at: [630, 300] }]],
    }).use('card:kylekatarn:red-2');
    expect(
      match.attack({ by: 'red-3' }).use('card:airencracken:red-2').choose('focus').ship('red-2').tokens.focus,
    ).toBe(2);
  },
});
