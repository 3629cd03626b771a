import { epic, GR75, testCard } from '../../../testing/index.js';
import { quantumStorm } from './quantum-storm.js';

testCard(quantumStorm, {
  'tops up low energy': () => {
    expect(
      [1, 2].map((energy) => epic(`${GR75} quantumstorm`, { state: { energy } }).to('planning').red.energy),
    ).toEqual([2, 2]);
  },
});
