import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { concordDawnProtector } from './concord-dawn-protector.js';

testCard(concordDawnProtector, {
  'adds an evade head on at Range 1 only': () =>
    expect(
      [1, 2].map((range) =>
        defendWith('zealousrecruit concorddawnprotector', { range, roll: 'hit' }).suffered('red-1'),
      ),
    ).toEqual([0, 1]),
  'goes by the range between the ships, though Tactician finds Range 2 inside the arc': () => {
    const match = attackWith('wardensquadronpilot tactician', {
      blue: [['zealousrecruit concorddawnprotector', { at: [560, 400, 270] }]],
    });
    expect([match.results('defense'), match.gained('blue-1', 'stress')]).toEqual(['blank blank blank evade', 1]);
  },
});
