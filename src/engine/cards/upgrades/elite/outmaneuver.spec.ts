import { attackWith, diceCount, FLEEING, testCard } from '../../../testing/index.js';
import { outmaneuver } from './outmaneuver.js';

testCard(outmaneuver, {
  'takes a defense die from a ship that cannot see it': () =>
    expect(diceCount(attackWith('redsquadronveteran outmaneuver', { blue: FLEEING }), 'defense')).toBe(2),
  'but not head on': () => expect(diceCount(attackWith('redsquadronveteran outmaneuver'), 'defense')).toBe(3),
});
