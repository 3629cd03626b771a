import { attackWith, diceCount, FLEEING, testCard } from '../../../testing/index.js';
import { outmaneuver } from './outmaneuver.js';

testCard(outmaneuver, {
  'takes a defense die from a ship that cannot see it': () =>
    expect(diceCount(attackWith('redsquadronveteran outmaneuver', { blue: FLEEING }), 'defense')).toBe(2),
  'but not head on': () => expect(diceCount(attackWith('redsquadronveteran outmaneuver'), 'defense')).toBe(3),
  '[FAQ: Outmaneuver] works on a turret, but not inside an auxiliary arc': () =>
    expect(
      ['contractedscout', 'bountyhunter'].map((pilot) =>
        diceCount(attackWith('redsquadronveteran outmaneuver', { blue: [[pilot, { at: [450, 510, 0] }]] }), 'defense'),
      ),
    ).toEqual([1, 2]),
  '[FAQ: Outmaneuver] works from an auxiliary arc, but not from a turret outside its arc': () =>
    expect(
      ['imperial/firespray31/kathscarlet', 'hansolo'].map((pilot) =>
        diceCount(
          attackWith(`${pilot} outmaneuver`, { blue: [['academypilot', { at: [450, 90, 180] }]] }).finishAttack(),
          'defense',
        ),
      ),
    ).toEqual([2, 3]),
});
