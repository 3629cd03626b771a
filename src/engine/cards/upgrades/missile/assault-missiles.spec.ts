import { TWO_TIES } from '../../../testing/cards/states.js';
import { fireLocked, testCard } from '../../../testing/index.js';
import { assaultMissiles } from './assault-missiles.js';

testCard(assaultMissiles, {
  'damage each other ship at Range 1 of the defender': () => {
    const match = fireLocked('banditsquadronpilot assaultmissiles', { roll: 'hit hit', blue: TWO_TIES });
    expect(['blue-1', 'blue-2', 'red-1'].map((ship) => match.suffered(ship))).toEqual([2, 1, 0]);
  },
  'but not on a miss': () =>
    expect(fireLocked('banditsquadronpilot assaultmissiles', { blue: TWO_TIES }).suffered('blue-2')).toBe(0),
});
