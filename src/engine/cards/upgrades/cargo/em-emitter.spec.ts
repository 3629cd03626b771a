import { epic, GR75, testCard, tieAt, xWingAt } from '../../../testing/index.js';
import { emEmitter } from './em-emitter.js';

testCard(emEmitter, {
  'obstructs with three dice': () => {
    const dice = (y) =>
      epic(`${GR75} ememitter`, { wingmen: [xWingAt(350, y, 90)], blue: [tieAt(550, y, 90)] }).option('primary:blue-1')
        .defenseDice;
    expect([dice(250), dice(500)]).toEqual([6, 3]);
  },
});
