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
});
