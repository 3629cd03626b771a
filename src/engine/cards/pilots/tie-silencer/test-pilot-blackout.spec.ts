import { asteroidAt, tableWith, testCard } from '../../../testing/index.js';
import { testPilotBlackout } from './test-pilot-blackout.js';

testCard(testPilotBlackout, {
  'takes two defense dice only from an obstructed attack': () =>
    expect(
      [[asteroidAt(450, 440)], []].map(
        (pieces) => tableWith('testpilotblackout', { range: 3, pieces }).option('primary:blue-1').defenseDice,
      ),
    ).toEqual([3, 4]),
});
