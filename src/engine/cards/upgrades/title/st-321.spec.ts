import { tableWith, testCard } from '../../../testing/index.js';
import { st321 } from './st-321.js';

testCard(st321, {
  'locks at any range': () =>
    expect(
      tableWith('omicrongrouppilot st321', { phase: 'planning', range: 6, state: { at: [100, 100] } })
        .fly()
        .offers('target-lock:blue-1'),
    ).toBe(true),
});
