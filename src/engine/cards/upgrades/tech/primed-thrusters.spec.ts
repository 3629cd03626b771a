import { tableWith, testCard } from '../../../testing/index.js';
import { primedThrusters } from './primed-thrusters.js';

const primed = (stress: number) =>
  tableWith('bluesquadronnovice primedthrusters', { phase: 'planning', state: { tokens: { stress } } }).fly(
    '4-straight',
  );

testCard(primedThrusters, {
  'boost with 2 stress tokens': () => expect(primed(2).offers('boost:bank-left')).toBe(true),
  'but not with 3': () => expect(primed(3).offers('boost:bank-left')).toBe(false),
  'and allow no other action': () => expect(primed(1).offers('focus', 'red-1')).toBe(false),
});
