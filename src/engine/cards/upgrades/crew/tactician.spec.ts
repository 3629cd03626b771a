import { attackWith, testCard } from '../../../testing/index.js';
import { tactician } from './tactician.js';

testCard(tactician, {
  'stresses a ship in arc at Range 2, and at no other range': () =>
    expect([1, 2, 3].map((range) => attackWith('lothalrebel tactician', { range }).gained('blue-1', 'stress'))).toEqual(
      [0, 1, 0],
    ),
});
