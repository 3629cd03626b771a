import { STRESSED } from '../../../testing/cards/states.js';
import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { wired } from './wired.js';

testCard(wired, {
  'rerolls focus results when stressed': () => {
    const match = attackWith('redsquadronveteran wired', { roll: 'focus focus', state: STRESSED }).use('card:wired', {
      dice: 'hit hit',
    });
    expect(match.results('attack')).toBe('hit hit blank');
  },
  'on defense dice too': () =>
    expect(defendWith('redsquadronveteran wired', { defense: 'focus', state: STRESSED }).offers('card:wired')).toBe(
      true,
    ),
  'and not otherwise': () =>
    expect(attackWith('redsquadronveteran wired', { roll: 'focus' }).offers('card:wired')).toBe(false),
});
