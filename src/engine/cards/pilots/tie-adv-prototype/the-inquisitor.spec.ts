import { attackWith, tableWith, testCard } from '../../../testing/index.js';
import { theInquisitor } from './the-inquisitor.js';

testCard(theInquisitor, {
  '[FAQ: The Inquisitor] fires his primary weapon at Range 3 as at Range 1': () =>
    expect(tableWith('theinquisitor', { range: 3 }).option('primary:blue-1')).toMatchObject({
      range: 1,
      attackDice: 3,
      defenseDice: 3,
    }),
  'fires a missile at its true range': () =>
    expect(
      tableWith('theinquisitor homingmissiles', { range: 3, state: { locks: ['blue-1'] } }).option(
        'homingmissiles:blue-1',
      ).range,
    ).toBe(3),
  '[FAQ: The Inquisitor] is no nearer for abilities that go by the range between ships': () =>
    expect(
      [2, 1].map((range) =>
        attackWith('theinquisitor', { range, blue: ['zealousrecruit concorddawnprotector'] })
          .results('defense')
          .includes('evade'),
      ),
    ).toEqual([false, true]),
});
