import { FOCUSED } from '../../../testing/cards/states.js';
import { attackWith, testCard } from '../../../testing/index.js';
import { weaponsGuidance } from './weapons-guidance.js';

testCard(weaponsGuidance, {
  'spends a focus token on a blank': () => {
    const match = attackWith('bluesquadronnovice weaponsguidance', { state: FOCUSED }).use('card:weaponsguidance');
    expect([match.results('attack'), match.red.tokens]).toEqual(['hit blank blank', {}]);
  },
  'needs the token': () =>
    expect(attackWith('bluesquadronnovice weaponsguidance').offers('card:weaponsguidance')).toBe(false),
});
