import { diceCount, fireLocked, tableWith, testCard } from '../../../testing/index.js';
import { majorRhymer } from './major-rhymer.js';

testCard(majorRhymer, {
  'stretches a weapon by one band and no more': () =>
    expect(
      [2, 3].map((range) =>
        tableWith('majorrhymer advprotontorpedoes', { range, state: { locks: ['blue-1'] } }).offers(
          'advprotontorpedoes:blue-1',
        ),
      ),
    ).toEqual([true, false]),
  'shortens one too': () =>
    expect(diceCount(fireLocked('majorrhymer protontorpedoes', { range: 1 }), 'attack')).toBe(4),
});
