import { defendWith, type Skirmish, testCard } from '../../../testing/index.js';
import { autothrusters } from './autothrusters.js';

const thrusters = (spec: Skirmish) => defendWith('prototypepilot autothrusters', spec);

testCard(autothrusters, {
  'turn a blank into an evade at Range 3': () =>
    expect(thrusters({ range: 3, roll: 'hit' }).use('card:autothrusters').suffered('red-1')).toBe(0),
  'or out of arc': () =>
    expect(thrusters({ blue: [['patrolleader', { at: [450, 500, 0] }]] }).offers('card:autothrusters')).toBe(true),
  'but not in arc at Range 2': () => expect(thrusters({}).offers('card:autothrusters')).toBe(false),
});
