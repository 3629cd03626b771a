import { flyWith, testCard } from '../../../testing/index.js';
import { benthicTwoTubes } from './benthic-two-tubes.js';

testCard(benthicTwoTubes, {
  'hands on the token of his focus action': () => {
    const match = flyWith('benthictwotubes', '1-straight', { range: 4, wingmen: ['rookiepilot'] }).use('focus', {
      ship: 'red-1',
    });
    expect([match.choose('card:benthictwotubes:red-2').red.tokens, match.gained('red-2', 'focus')]).toEqual([{}, 1]);
  },
  'is not asked after another action': () =>
    expect(
      flyWith('benthictwotubes', '1-straight', { range: 4, state: { tokens: { focus: 1 } }, wingmen: ['rookiepilot'] })
        .use('target-lock:blue-1', { ship: 'red-1' })
        .offers('card:benthictwotubes:red-2'),
    ).toBe(false),
});
