import { TWO_TIES } from '../../../testing/cards/states.js';
import { fireLocked, testCard } from '../../../testing/index.js';
import { scramblerMissiles } from './scrambler-missiles.js';

testCard(scramblerMissiles, {
  'jam the defender and its neighbours, in place of damage': () => {
    const match = fireLocked('banditsquadronpilot scramblermissiles', { roll: 'hit', blue: TWO_TIES }).finishAttack();
    expect(['blue-1', 'blue-2', 'red-1'].map((ship) => match.gained(ship, 'jam'))).toEqual([1, 1, 0]);
    expect(match.suffered('blue-1')).toBe(0);
  },
  'jam nobody on a miss': () =>
    expect(fireLocked('banditsquadronpilot scramblermissiles').finishAttack().gained('blue-1', 'jam')).toBe(0),
});
