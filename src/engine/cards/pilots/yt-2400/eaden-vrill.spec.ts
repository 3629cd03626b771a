import { tableWith, testCard } from '../../../testing/index.js';
import { eadenVrill } from './eaden-vrill.js';

testCard(eadenVrill, {
  'rolls another die at a stressed ship only': () => {
    const dice = (stress: number) =>
      tableWith('eadenvrill', { blue: [['academypilot', { tokens: { stress } }]] }).option('primary:blue-1').attackDice;
    expect([dice(1), dice(0)]).toEqual([3, 2]);
  },
});
