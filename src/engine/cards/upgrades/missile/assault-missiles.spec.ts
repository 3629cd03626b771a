import { TWO_TIES } from '../../../testing/cards/states.js';
import { cr90, epic, fireLocked, testCard } from '../../../testing/index.js';
import { assaultMissiles } from './assault-missiles.js';

testCard(assaultMissiles, {
  'damage each other ship at Range 1 of the defender': () => {
    const match = fireLocked('banditsquadronpilot assaultmissiles', { roll: 'hit hit', blue: TWO_TIES });
    expect(['blue-1', 'blue-2', 'red-1'].map((ship) => match.suffered(ship))).toEqual([2, 1, 0]);
  },
  'but not on a miss': () =>
    expect(fireLocked('banditsquadronpilot assaultmissiles', { blue: TWO_TIES }).suffered('blue-2')).toBe(0),
  '[Reported: Assault Missiles on a huge ship] spare the other section of a huge ship': () => {
    const match = epic(cr90(), {
      blue: [['scimitarsquadronpilot assaultmissiles', { at: [450, 550, 180], locks: ['red-1'] }]],
    });
    match.attack({ by: 'blue-1', weapon: 'assaultmissiles', target: 'red-1:fore', roll: 'hit hit' }).finishAttack();
    expect(match.red.sections).toMatchObject([{ shields: 3 }, { shields: 3 }]);
  },
});
