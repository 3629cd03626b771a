import { defendWith, testCard } from '../../../testing/index.js';
import { thrustCorrector } from './thrust-corrector.js';

const thrusting = (stress: number) =>
  defendWith('bluesquadronpilot thrustcorrector', { roll: 'hit hit', state: { tokens: { stress, evade: 1 } } });

testCard(thrustCorrector, {
  'takes stress for exactly one evade': () => {
    const match = thrusting(3).use('card:thrustcorrector');
    expect([match.results('defense'), match.suffered('red-1'), match.red.tokens.stress]).toEqual(['evade', 1, 4]);
  },
  'not with 4 stress tokens': () => expect(thrusting(4).offers('card:thrustcorrector')).toBe(false),
});
