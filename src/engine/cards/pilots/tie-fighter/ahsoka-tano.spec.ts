import { tableWith, testCard } from '../../../testing/index.js';
import { ahsokaTano } from './ahsoka-tano.js';

testCard(ahsokaTano, {
  'spends a focus token on a friend’s free action': () => {
    const match = tableWith('ahsokatano', { state: { tokens: { focus: 1 } }, wingmen: ['rookiepilot'] })
      .use('card:ahsokatano:red-2')
      .choose('focus');
    expect([match.red.tokens.focus, match.ship('red-2').tokens.focus]).toEqual([undefined, 1]);
  },
  'needs the token': () => expect(tableWith('ahsokatano').offers('card:ahsokatano:red-1')).toBe(false),
});
