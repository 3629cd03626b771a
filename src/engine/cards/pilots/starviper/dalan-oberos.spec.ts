import { flownBy, flyWith, testCard } from '../../../testing/index.js';
import { dalanOberosStarViper } from './dalan-oberos.js';

testCard(dalanOberosStarViper, {
  'flies a bank as a red Tallon roll on the bank’s template': () => {
    const match = flyWith('starviper/dalanoberos', '2-bank-right').use('card:dalanoberos').use('slide');
    expect([flownBy(match), Math.round(match.state.ships[0]?.pose.heading ?? 0)]).toEqual([
      ['red 2-tallon-right'],
      135,
    ]);
  },
  'cannot while stressed': () =>
    expect(
      flyWith('starviper/dalanoberos', '2-bank-right', { state: { tokens: { stress: 1 } } }).offers('card:dalanoberos'),
    ).toBe(false),
});
