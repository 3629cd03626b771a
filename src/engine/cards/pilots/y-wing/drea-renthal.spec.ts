import { attackWith, testCard } from '../../../testing/index.js';
import { dreaRenthal } from './drea-renthal.js';

testCard(dreaRenthal, {
  'takes stress for a new lock, which cannot be spent on the same roll': () => {
    const match = attackWith('drearenthal', { state: { locks: ['blue-1'] } })
      .choose('target-lock')
      .choose('card:drearenthal:blue-1');
    expect([match.red.locks, match.red.tokens, match.offers('target-lock')]).toEqual([
      ['blue-1'],
      { stress: 1 },
      false,
    ]);
  },
});
