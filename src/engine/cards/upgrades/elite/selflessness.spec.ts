import { defendWith, isDiscarded, testCard } from '../../../testing/index.js';
import { selflessness } from './selflessness.js';

const escort = (card: string, roll: string, state = {}) =>
  defendWith(`redsquadronveteran ${card}`, { roll, target: 'red-2', wingmen: [['rookiepilot', state]] });

testCard(selflessness, {
  'takes every hit for a friend, once': () => {
    const match = escort('selflessness', 'hit hit').use('card:selflessness');
    expect([match.suffered('red-1'), match.suffered('red-2'), isDiscarded(match, 'selflessness')]).toEqual([
      2,
      0,
      true,
    ]);
  },
  'but no crit': () => expect(escort('selflessness', 'crit').offers('card:selflessness')).toBe(false),
});
