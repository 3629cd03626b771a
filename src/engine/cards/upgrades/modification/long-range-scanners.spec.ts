import { tableWith, testCard } from '../../../testing/index.js';
import { longRangeScanners } from './long-range-scanners.js';

const scan = (range: number) =>
  tableWith('scimitarsquadronpilot longrangescanners', { phase: 'planning', range, blue: ['omicrongrouppilot'] })
    .fly({ 'red-1': '1-straight', 'blue-1': '0-stationary' })
    .offers('target-lock:blue-1');

testCard(longRangeScanners, {
  'lock at Range 3 and beyond, and no nearer': () => expect([3, 4, 5].map(scan)).toEqual([false, true, true]),
});
