import { LAST_HULL, LOCKED } from '../../../testing/cards/states.js';
import { epic, raider, testCard, tieAt } from '../../../testing/index.js';
import { impetuous } from './impetuous.js';

testCard(impetuous, {
  'locks after a kill': () => {
    const start = (roll) =>
      epic(raider('', 'impetuous'), { blue: [tieAt(450, 500), tieAt(650, 200)] }).attack({ roll });
    expect([
      start('hit hit hit').use('card:impetuous:blue-2').red.locks,
      start('hit').offers('card:impetuous:blue-2'),
    ]).toEqual([['blue-2'], false]);
  },
  'locks after a missile’s splash destroys a bystander': () => {
    const match = epic(raider('ordnancetubes assaultmissiles', 'impetuous'), {
      state: LOCKED,
      blue: [tieAt(450, 560), tieAt(520, 560, 0, LAST_HULL)],
    });
    expect(match.attack({ weapon: 'assaultmissiles', roll: 'hit' }).use('card:impetuous:blue-1').red.locks).toEqual([
      'blue-1',
    ]);
  },
});
