import { tableWith, testCard } from '../../../testing/index.js';
import { threatTracker } from './threat-tracker.js';

testCard(threatTracker, {
  'spends the lock to boost as the enemy becomes active': () => {
    const match = tableWith('bluesquadronnovice threattracker', { state: { locks: ['blue-1'] } }).use(
      'card:threattracker',
    );
    expect(match.options).toEqual(['boost:straight', 'boost:bank-left', 'boost:bank-right']);
    expect(match.red.locks).toEqual([]);
  },
  'needs the lock, and Range 1-2': () =>
    expect(
      [{}, { range: 3, state: { locks: ['blue-1'] } }].map((spec) =>
        tableWith('bluesquadronnovice threattracker', spec).offers('card:threattracker'),
      ),
    ).toEqual([false, false]),
});
