import { attackWith, diceCount, fireTwice, tableWith, testCard } from '../../../testing/index.js';
import { tactician } from './tactician.js';

testCard(tactician, {
  'stresses a ship in arc at Range 2, and at no other range': () =>
    expect([1, 2, 3].map((range) => attackWith('lothalrebel tactician', { range }).gained('blue-1', 'stress'))).toEqual(
      [0, 1, 0],
    ),
  '[FAQ: Tactician] is limited to one a ship': () =>
    expect(() => tableWith('lothalrebel tactician tactician')).toThrow(/Tactician/),
  '[FAQ: Tactician] answers a miss, and Gunner’s attack too': () =>
    expect(attackWith('lothalrebel tactician gunner').use('card:gunner').attack().gained('blue-1', 'stress')).toBe(2),
  '[FAQ: Tactician] answers a double attack once': () =>
    expect(fireTwice('lothalrebel tactician').gained('blue-1', 'stress')).toBe(1),
  '[FAQ: Tactician] [Clarification: Inside firing arc at range X] measures inside the arc, though the turret fires at Range 1':
    () => {
      const match = attackWith('wardensquadronpilot tactician', { blue: [['omicrongrouppilot', { at: [590, 385] }]] });
      expect([diceCount(match, 'attack'), match.gained('blue-1', 'stress')]).toEqual([3, 1]);
    },
});
