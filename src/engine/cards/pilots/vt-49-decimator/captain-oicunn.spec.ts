import { flyWith, testCard } from '../../../testing/index.js';
import { captainOicunn } from './captain-oicunn.js';

testCard(captainOicunn, {
  'damages only an enemy that he runs into': () =>
    expect(
      [2, 5].map((range) => flyWith('captainoicunn', '1-straight', { range }).to('combat').suffered('blue-1')),
    ).toEqual([1, 0]),
});
