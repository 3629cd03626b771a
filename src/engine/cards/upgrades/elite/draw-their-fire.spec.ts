import { defendWith, testCard } from '../../../testing/index.js';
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
});
