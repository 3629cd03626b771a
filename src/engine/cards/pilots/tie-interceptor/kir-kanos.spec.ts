import { attackWith, testCard } from '../../../testing/index.js';
import { kirKanos } from './kir-kanos.js';

testCard(kirKanos, {
  'spends an evade token for a hit': () =>
    expect(
      attackWith('kirkanos', { state: { tokens: { evade: 1 } } })
        .use('card:kirkanos')
        .suffered('blue-1'),
    ).toBe(1),
  'does not at Range 1': () =>
    expect(attackWith('kirkanos', { range: 1, state: { tokens: { evade: 1 } } }).offers('card:kirkanos')).toBe(false),
});
