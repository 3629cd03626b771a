import { attackWith, testCard } from '../../../testing/index.js';
import { calculation } from './calculation.js';

testCard(calculation, {
  'spends a focus token on one crit': () => {
    const match = attackWith('redsquadronveteran calculation', {
      roll: 'focus focus',
      state: { tokens: { focus: 1 } },
    }).use('card:calculation');
    expect([match.results('attack'), match.red.tokens]).toEqual(['crit focus blank', {}]);
  },
  'needs the token': () =>
    expect(attackWith('redsquadronveteran calculation', { roll: 'focus' }).offers('card:calculation')).toBe(false),
  '[FAQ: Calculation] [Clarification: Spending tokens] works once, and leaves a second token its usual effect': () => {
    const match = attackWith('redsquadronveteran calculation', {
      roll: 'focus focus focus',
      state: { tokens: { focus: 3 } },
    }).use('card:calculation');
    expect(match.options).toEqual(['focus', 'pass']);
    expect(match.choose('focus').results('attack')).toBe('crit hit hit');
  },
});
