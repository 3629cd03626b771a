import { tableWith, testCard } from '../../../testing/index.js';
import { epsilonAce } from './epsilon-ace.js';

testCard(epsilonAce, {
  'has pilot skill 12 until he has a damage card': () =>
    expect([3, 2].map((hull) => tableWith('epsilonace', { state: { hull } }).red.skill)).toEqual([12, 4]),
});
