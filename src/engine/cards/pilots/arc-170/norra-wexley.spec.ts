import { LOCKED } from '../../../testing/cards/states.js';
import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { norraWexley } from './norra-wexley.js';

testCard(norraWexley, {
  'spends her lock for a focus result': () => {
    const match = defendWith('norrawexley', { state: LOCKED }).use('card:norrawexley');
    expect([match.results('defense'), match.red.locks]).toEqual(['blank focus', []]);
  },
  'needs the lock': () => expect(attackWith('norrawexley').offers('card:norrawexley')).toBe(false),
});
