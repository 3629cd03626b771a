import { attackWith, diceCount, testCard } from '../../../testing/index.js';
import { zetaLeader } from './zeta-leader.js';

testCard(zetaLeader, {
  'takes stress for another die': () => {
    const match = attackWith('zetaleader').use('card:zetaleader');
    expect([diceCount(match, 'attack'), match.red.tokens.stress]).toEqual([3, 1]);
  },
  'cannot while stressed': () =>
    expect(attackWith('zetaleader', { state: { tokens: { stress: 1 } } }).offers('card:zetaleader')).toBe(false),
});
