import { attacksBy, attackWith, cardsUsed, fireLocked, testCard } from '../../../testing/index.js';
import { darthVaderCrew } from './darth-vader.js';

testCard(darthVaderCrew, {
  'trades 2 damage for a crit': () => {
    const match = attackWith('omicrongrouppilot darthvader', { blue: ['rookiepilot'] }).use('card:darthvader');
    expect([
      match.suffered('red-1'),
      match.events('damage-suffered', { ship: 'blue-1', critical: true }).length,
    ]).toEqual([2, 1]);
  },
  '[FAQ: Darth Vader (Crew)] works though it destroys the ship': () => {
    const match = attackWith('omicrongrouppilot darthvader', {
      state: { shields: 0, hull: 1 },
      damageCards: ['direct-hit'],
    }).use('card:darthvader');
    expect([match.red.status, match.suffered('blue-1')]).toEqual(['destroyed', 1]);
  },
  '[FAQ: Darth Vader (Crew)] follows each of two attacks in turn': () =>
    expect(
      cardsUsed(
        attackWith('patrolleader darthvader gunner', { blue: ['goldsquadronpilot'] })
          .use('card:darthvader')
          .use('card:gunner')
          .attack()
          .use('card:darthvader'),
      ),
    ).toEqual(['darthvader', 'gunner', 'darthvader']),
  '[FAQ: Darth Vader (Crew)] with the last hull spent, leaves Gunner his attack but cannot follow it': () => {
    const match = attackWith('patrolleader darthvader gunner', {
      state: { shields: 0, hull: 2 },
      blue: ['goldsquadronpilot'],
    })
      .use('card:darthvader')
      .use('card:gunner')
      .attack();
    expect([match.offers('card:darthvader'), attacksBy(match), match.red.status]).toEqual([false, 2, 'destroyed']);
  },
  '[FAQ: Darth Vader (Crew)] comes once, after both halves of a double attack': () => {
    const match = fireLocked('bountyhunter darthvader clustermissiles', { blue: ['goldsquadronpilot'] });
    expect([
      match.events('results-compared').length,
      match.choose('card:darthvader').offers('card:darthvader'),
    ]).toEqual([2, false]);
  },
});
