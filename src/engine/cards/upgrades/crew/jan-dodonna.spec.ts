import { epic, GR75, testCard, tieAt, xWingAt } from '../../../testing/index.js';
import { janDodonna } from './jan-dodonna.js';

testCard(janDodonna, {
  'turns a hit of a friend at Range 1': () => {
    const at = (x) =>
      epic(`${GR75} jandodonna`, { wingmen: [xWingAt(x, 320)], blue: [tieAt(x, 500)] }).attack({
        by: 'red-2',
        roll: 'hit',
      });
    expect([at(550).use('card:jandodonna').results('attack'), at(650).offers('card:jandodonna')]).toEqual([
      'crit blank blank',
      false,
    ]);
  },
});
