import { attackWith, conditionsOn, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { crimsonLeader } from './crimson-leader.js';

testCard(crimsonLeader, {
  'spends a hit to rattle the defender': () => {
    const match = attackWith('crimsonleader', { roll: 'hit' }).choose('card:crimsonleader');
    expect([match.results('attack'), conditionsOn(match, 'blue-1')]).toEqual(['blank', ['rattled']]);
  },
  'cannot outside her arc': () =>
    expect(attackWith('crimsonleader', { roll: 'hit', blue: ON_THE_TAIL }).offers('card:crimsonleader')).toBe(false),
});
