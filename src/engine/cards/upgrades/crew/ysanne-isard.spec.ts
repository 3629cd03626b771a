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
  '[FAQ: Ysanne Isard] the first Damaged Sensor Array stops her only if evade is on the bar': () =>
    expect(
      ['patrolleader', 'bountyhunter'].map((pilot) =>
        tableWith(`${pilot} ysanneisard`, {
          deck: 'core',
          state: { shields: 0, damage: [{ faceUp: true, card: 'damaged-sensor-array' }] },
        }).offers('card:ysanneisard'),
      ),
    ).toEqual([true, false]),
});
