import { attackWith, diceCount, FLEEING, testCard } from '../../../testing/index.js';
import { backstabber } from './backstabber.js';

testCard(backstabber, {
  '[FAQ: Backstabber] rolls another die only from outside the defender’s arc': () =>
    expect([FLEEING, undefined].map((blue) => diceCount(attackWith('backstabber', { blue }), 'attack'))).toEqual([
      3, 2,
    ]),
  '[FAQ: Backstabber] minds an auxiliary arc, but not a turret': () =>
    expect(
      ['scum/firespray31/mandalorianmercenary', 'outerrimsmuggler'].map((pilot) =>
        diceCount(attackWith('backstabber', { blue: [[pilot, { at: [450, 510, 0] }]] }), 'attack'),
      ),
    ).toEqual([2, 3]),
  '[FAQ: Backstabber] gets nothing with one corner in the arc': () =>
    expect(diceCount(attackWith('backstabber', { blue: [['rookiepilot', { at: [450, 490, 225] }]] }), 'attack')).toBe(
      2,
    ),
});
