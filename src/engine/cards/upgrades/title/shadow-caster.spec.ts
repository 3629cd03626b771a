import { attackWith, type Skirmish, testCard } from '../../../testing/index.js';
import { shadowCaster } from './shadow-caster.js';

const cast = (spec: Skirmish) => attackWith('shadowporthunter shadowcaster', { roll: 'hit', ...spec });

testCard(shadowCaster, {
  'tractors a ship that it hits in the mobile arc': () =>
    expect(cast({}).use('card:shadowcaster').gained('blue-1', 'tractor-beam')).toBe(1),
  'not in another': () => expect(cast({ state: { mobileArc: 'left' } }).offers('card:shadowcaster')).toBe(false),
  'nor at Range 3': () => expect(cast({ range: 3 }).offers('card:shadowcaster')).toBe(false),
  'goes by the range between the ships, and not by that inside the arc': () => {
    const match = attackWith('shadowporthunter shadowcaster', {
      roll: 'hit',
      blue: [['omicrongrouppilot', { at: [665, 460] }]],
    });
    expect([
      match.events('attack-declared')[0]?.range,
      match.use('card:shadowcaster').gained('blue-1', 'tractor-beam'),
    ]).toEqual([3, 1]);
  },
});
