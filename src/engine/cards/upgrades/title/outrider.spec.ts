import { ON_THE_TAIL, tableWith, testCard } from '../../../testing/index.js';
import { outrider } from './outrider.js';

testCard(outrider, {
  'fires its cannon in any direction, and no primary weapon': () =>
    expect(tableWith('wildspacefringer outrider manglercannon', { blue: ON_THE_TAIL }).options).toEqual([
      'manglercannon:blue-1',
      'pass',
    ]),
  'has its primary weapon back without one': () => {
    const state = { upgrades: [{ xws: 'manglercannon', discarded: true }] };
    expect(tableWith('wildspacefringer outrider manglercannon', { state }).options).toEqual(['primary:blue-1', 'pass']);
  },
});
