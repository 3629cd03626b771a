import { ON_THE_TAIL, tableWith, testCard } from '../../../testing/index.js';
import { neraDantels } from './nera-dantels.js';

testCard(neraDantels, {
  'fires torpedoes behind her, and nothing else': () =>
    expect(
      tableWith('neradantels protontorpedoes', { blue: ON_THE_TAIL, state: { locks: ['blue-1'] } }).options,
    ).toEqual(['protontorpedoes:blue-1', 'pass']),
});
