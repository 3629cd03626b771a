import { FOCUSED, withCondition } from '../../testing/cards/states.js';
import { attackWith, conditionsOn, testCard } from '../../testing/index.js';
import { scrambled } from './scrambled.js';

const jammed = (range: number) =>
  attackWith('rookiepilot', {
    ...withCondition('scrambled', FOCUSED),
    range,
    blue: ['bluesquadronpilot targetingscrambler'],
  });

testCard(scrambled, {
  'bars modifying an attack on the scrambler at Range 1 only': () =>
    expect([1, 2].map((range) => jammed(range).offers('focus'))).toEqual([false, true]),
  'ends with the Combat phase': () => expect(conditionsOn(jammed(1).to('end'), 'red-1')).toEqual([]),
});
