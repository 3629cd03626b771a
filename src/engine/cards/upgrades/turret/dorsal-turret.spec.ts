import { tableWith, testCard } from '../../../testing/index.js';
import { dorsalTurret } from './dorsal-turret.js';

testCard(dorsalTurret, {
  'rolls a third die at Range 1 only': () => {
    const dice = (range: number) =>
      tableWith('goldsquadronpilot dorsalturret', { range }).option('dorsalturret:blue-1');
    expect([dice(1).attackDice, dice(2).attackDice]).toEqual([3, 2]);
  },
  'adds nothing to the primary weapon': () =>
    expect(tableWith('goldsquadronpilot dorsalturret', { range: 1 }).option('primary:blue-1').attackDice).toBe(3),
});
