import { type Skirmish, tableWith, testCard } from '../../../testing/index.js';
import { wullffwarro } from './wullffwarro.js';

testCard(wullffwarro, {
  'rolls another die only when both shieldless and damaged': () => {
    const dice = (state: Skirmish['state']) => tableWith('wullffwarro', { state }).option('primary:blue-1').attackDice;
    expect([{ shields: 0, hull: 5 }, { shields: 0 }, { shields: 1, hull: 5 }].map(dice)).toEqual([4, 3, 3]);
  },
});
