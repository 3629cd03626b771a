import { STRESSED } from '../../../testing/cards/states.js';
import { defendWith, testCard } from '../../../testing/index.js';
import { elusiveness } from './elusiveness.js';

testCard(elusiveness, {
  'takes stress to reroll the attacker’s best die': () => {
    const match = defendWith('redsquadronveteran elusiveness', { roll: 'hit crit' }).use('card:elusiveness');
    expect([match.results('attack'), match.gained('red-1', 'stress')]).toEqual(['hit blank', 1]);
  },
  'not when stressed': () =>
    expect(defendWith('redsquadronveteran elusiveness', { state: STRESSED }).offers('card:elusiveness')).toBe(false),
});
