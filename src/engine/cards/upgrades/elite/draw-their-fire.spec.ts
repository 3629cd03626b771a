import { MINE_AHEAD } from '../../../testing/cards/states.js';
import { defendWith, flyWith, testCard } from '../../../testing/index.js';
import { drawTheirFire } from './draw-their-fire.js';

const escort = (card: string, roll: string, state = {}) =>
  defendWith(`redsquadronveteran ${card}`, { roll, target: 'red-2', wingmen: [['rookiepilot', state]] });

testCard(drawTheirFire, {
  'takes one crit for a friend': () => {
    const match = escort('drawtheirfire', 'crit crit').use('card:drawtheirfire');
    expect([match.suffered('red-1'), match.suffered('red-2')]).toEqual([1, 1]);
  },
  'but no hit': () => expect(escort('drawtheirfire', 'hit').offers('card:drawtheirfire')).toBe(false),
  'and only at Range 1': () =>
    expect(escort('drawtheirfire', 'crit', { at: [600, 280] }).offers('card:drawtheirfire')).toBe(false),
  '[FAQ: Draw Their Fire] cannot take Darth Vader’s critical damage': () =>
    expect(
      defendWith('redsquadronveteran drawtheirfire', {
        target: 'red-2',
        wingmen: ['rookiepilot'],
        blue: ['patrolleader darthvader'],
      })
        .use('card:darthvader')
        .offers('card:drawtheirfire'),
    ).toBe(false),
  '[FAQ: Draw Their Fire] [FAQ: Prince Xizor] cannot take a crit that Xizor has passed on': () => {
    const match = defendWith('princexizor', {
      roll: 'crit',
      wingmen: ['cartelspacer', ['tansariipointveteran drawtheirfire', { at: [630, 300] }]],
    }).use('card:princexizor:red-2:crit');
    expect([match.offers('card:drawtheirfire'), match.suffered('red-2')]).toEqual([false, 1]);
  },
  '[FAQ: Draw Their Fire] cannot take a mine’s': () => {
    const match = flyWith('rookiepilot', '1-straight', {
      wingmen: ['redsquadronveteran drawtheirfire'],
      pieces: [MINE_AHEAD],
      dice: 'crit',
    });
    expect([match.offers('card:drawtheirfire'), match.suffered('red-1')]).toEqual([false, 1]);
  },
});
