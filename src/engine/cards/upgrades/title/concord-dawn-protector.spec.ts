import { defendWith, testCard } from '../../../testing/index.js';
import { concordDawnProtector } from './concord-dawn-protector.js';

testCard(concordDawnProtector, {
  'adds an evade head on at Range 1 only': () =>
    expect(
      [1, 2].map((range) =>
        defendWith('zealousrecruit concorddawnprotector', { range, roll: 'hit' }).suffered('red-1'),
      ),
    ).toEqual([0, 1]),
  'goes by the range between the ships, and not by that inside the arc': () =>
    expect(
      defendWith('zealousrecruit concorddawnprotector', {
        state: { at: [450, 300, 0] },
        blue: [['wardensquadronpilot', { at: [450, 435, 224] }]],
      }).results('defense'),
    ).toContain('evade'),
});
