import { flyWith, testCard } from '../../../testing/index.js';
import { targetingComputer } from './targeting-computer.js';

testCard(targetingComputer, {
  'adds target lock': () =>
    expect(flyWith('nightbeast targetingcomputer', '2-straight').offers('target-lock:blue-1', 'red-1')).toBe(true),
});
