import { FOCUSED } from '../../../testing/cards/states.js';
import { attackWith, testCard } from '../../../testing/index.js';
import { threadTracers } from './xx-23-s-thread-tracers.js';

const trace = (roll: string) =>
  attackWith('banditsquadronpilot xx23sthreadtracers', {
    weapon: 'xx23sthreadtracers',
    state: FOCUSED,
    wingmen: ['prototypepilot'],
    roll,
  });

testCard(threadTracers, {
  'let the ship and its friends lock the defender, in place of damage': () => {
    const match = trace('hit').use('target-lock:blue-1').use('target-lock:blue-1');
    expect([match.red.locks, match.ship('red-2').locks, match.suffered('blue-1')]).toEqual([['blue-1'], ['blue-1'], 0]);
  },
  'do nothing on a miss': () => expect(trace('').offers('target-lock:blue-1')).toBe(false),
});
