import { attackWith, defendWith, rollSizes, type Skirmish, testCard } from '../../../testing/index.js';
import { autothrusters } from './autothrusters.js';

const thrusters = (spec: Skirmish) => defendWith('prototypepilot autothrusters', spec);

testCard(autothrusters, {
  '[FAQ: Autothrusters] turn a blank into an evade at Range 3': () =>
    expect(thrusters({ range: 3, roll: 'hit' }).use('card:autothrusters').suffered('red-1')).toBe(0),
  '[FAQ: Autothrusters] or out of arc': () =>
    expect(thrusters({ blue: [['patrolleader', { at: [450, 500, 0] }]] }).offers('card:autothrusters')).toBe(true),
  '[FAQ: Autothrusters] but not in arc at Range 2': () =>
    expect(thrusters({}).offers('card:autothrusters')).toBe(false),
  '[Clarification: Inside firing arc at range X] work against a turret at Range 2 if the part in its arc is at Range 3':
    () => {
      const match = attackWith('wardensquadronpilot tactician', {
        roll: 'hit',
        blue: [['alphasquadronpilot autothrusters', { at: [622, 468, 0] }]],
      }).use('card:autothrusters');
      expect([rollSizes(match, 'defense'), match.suffered('blue-1'), match.gained('blue-1', 'stress')]).toEqual([
        [3],
        0,
        0,
      ]);
    },
  '[FAQ: The Inquisitor] do nothing against the Inquisitor’s primary weapon': () =>
    expect(thrusters({ range: 3, blue: ['theinquisitor'] }).offers('card:autothrusters')).toBe(false),
});
