import { attackWith, testCard } from '../../../testing/index.js';
import { darthVaderCrew } from './darth-vader.js';

testCard(darthVaderCrew, {
  'trades 2 damage for a crit': () => {
    const match = attackWith('omicrongrouppilot darthvader', { blue: ['rookiepilot'] }).use('card:darthvader');
    expect([
      match.suffered('red-1'),
      match.events('damage-suffered', { ship: 'blue-1', critical: true }).length,
    ]).toEqual([2, 1]);
  },
  'works though it destroys the ship': () => {
    const match = attackWith('omicrongrouppilot darthvader', {
      state: { shields: 0, hull: 1 },
      damageCards: ['direct-hit'],
    }).use('card:darthvader');
    expect([match.red.status, match.suffered('blue-1')]).toEqual(['destroyed', 1]);
  },
});
