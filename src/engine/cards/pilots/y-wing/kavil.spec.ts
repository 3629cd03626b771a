import { FLEEING, ON_THE_TAIL, type ShipSpec, tableWith, testCard } from '../../../testing/index.js';
import { kavil } from './kavil.js';

testCard(kavil, {
  'rolls another die outside his arc only': () => {
    const dice = (blue: ShipSpec[]) =>
      tableWith('kavil ioncannonturret', { blue }).option('ioncannonturret:blue-1').attackDice;
    expect([dice(ON_THE_TAIL), dice(FLEEING)]).toEqual([4, 3]);
  },
});
