import { attackWith, tableWith, testCard } from '../../../testing/index.js';
import { r5k6 } from './r5-k6.js';

testCard(r5k6, {
  'gets the lock back on an evade': () =>
    expect(
      ['evade', 'focus'].map(
        (dice) =>
          attackWith('rookiepilot r5k6', { state: { locks: ['blue-1'] } }).use('target-lock', { dice }).red.locks,
      ),
    ).toEqual([['blue-1'], []]),
  'but not for the same attack': () => {
    const match = tableWith('rookiepilot r5k6 protontorpedoes', { state: { locks: ['blue-1'] } }).use(
      'protontorpedoes:blue-1',
      { dice: 'evade' },
    );
    expect([match.red.locks, match.offers('target-lock')]).toEqual([['blue-1'], false]);
  },
});
