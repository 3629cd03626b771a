import { tableWith, testCard } from '../../../testing/index.js';
import { ndruSuhlak } from './ndru-suhlak.js';

testCard(ndruSuhlak, {
  'rolls another die with no friend at Range 1-2': () => {
    const dice = (x: number) =>
      tableWith('ndrusuhlak', { wingmen: [['binayrepirate', { at: [x, 300] }]] }).option('primary:blue-1', 'red-1')
        .attackDice;
    expect([dice(720), dice(650)]).toEqual([3, 2]);
  },
});
