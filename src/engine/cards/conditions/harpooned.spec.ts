import { withCondition } from '../../testing/cards/states.js';
import { conditionsOn, defendWith, tableWith, testCard } from '../../testing/index.js';
import { harpooned } from './harpooned.js';

const speared = (roll: string, state = {}) =>
  defendWith('goldsquadronpilot', { ...withCondition('harpooned', state), wingmen: ['rookiepilot'], roll });

const pullOut = (dice: string) =>
  tableWith('rookiepilot', { ...withCondition('harpooned'), phase: 'planning' })
    .fly()
    .use('card:harpooned', { dice });

testCard(harpooned, {
  'explodes on a crit': () => {
    const match = speared('crit');
    expect([match.suffered('red-2'), match.red.damage.length, match.red.shields]).toEqual([1, 1, 2]);
    expect(conditionsOn(match, 'red-1')).toEqual([]);
  },
  'not on a hit': () => expect(speared('hit').suffered('red-2')).toBe(0),
  'explodes when the ship is destroyed': () =>
    expect(speared('hit', { shields: 0, hull: 1 }).suffered('red-2')).toBe(1),
  'once only, when a crit destroys it': () =>
    expect(speared('crit', { shields: 0, hull: 1 }).suffered('red-2')).toBe(1),
  'chains through other harpooned ships': () => {
    const wreck = { conditions: ['harpooned'], shields: 0, hull: 1 };
    const match = defendWith('rookiepilot', {
      state: wreck,
      wingmen: [
        ['rookiepilot', wreck],
        ['rookiepilot', { at: [630, 300] }],
      ],
      roll: 'hit',
    });
    expect(match.to('end').suffered('red-3')).toBe(1);
  },
  'can be pulled out, at a risk': () => {
    expect(['crit', 'focus'].map((dice) => pullOut(dice).suffered('red-1'))).toEqual([1, 0]);
    expect(conditionsOn(pullOut('focus'), 'red-1')).toEqual([]);
  },
});
