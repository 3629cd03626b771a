import { isDiscarded, tableWith, testCard } from '../../../testing/index.js';
import { countermeasures } from './countermeasures.js';

testCard(countermeasures, {
  'adds agility and sheds a lock': () => {
    const match = tableWith('patrolleader countermeasures', { blue: [['academypilot', { locks: ['red-1'] }]] })
      .choose('card:countermeasures')
      .choose('target-lock:blue-1');
    expect([match.red.agility, match.blue.locks, isDiscarded(match, 'countermeasures')]).toEqual([1, [], true]);
  },
  'is kept when declined': () => {
    const match = tableWith('patrolleader countermeasures').choose('pass');
    expect([match.red.agility, isDiscarded(match, 'countermeasures')]).toEqual([0, false]);
  },
});
