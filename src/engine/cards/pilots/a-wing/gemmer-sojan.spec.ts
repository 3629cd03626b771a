import { tableWith, testCard } from '../../../testing/index.js';
import { gemmerSojan } from './gemmer-sojan.js';

testCard(gemmerSojan, {
  'is more agile at Range 1 of an enemy': () =>
    expect([1, 2].map((range) => tableWith('gemmersojan', { range }).red.agility)).toEqual([4, 3]),
});
