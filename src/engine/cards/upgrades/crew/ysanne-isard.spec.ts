import { tableWith, testCard } from '../../../testing/index.js';
import { ysanneIsard } from './ysanne-isard.js';

testCard(ysanneIsard, {
  'evades once unshielded and damaged': () =>
    expect(
      tableWith('patrolleader ysanneisard', { state: { shields: 0, hull: 11 } }).choose('card:ysanneisard').red.tokens,
    ).toEqual({ evade: 1 }),
  'not before': () =>
    expect(
      [{ shields: 0 }, { hull: 11 }].map((state) =>
        tableWith('patrolleader ysanneisard', { state }).offers('card:ysanneisard'),
      ),
    ).toEqual([false, false]),
});
