import { damageFacesUp, takeCriticalHit } from '../../../testing/cards/damage.js';
import { testCard } from '../../../testing/index.js';
import { breachSpecialist } from './breach-specialist.js';

testCard(breachSpecialist, {
  'spends a reinforce token to turn down every card of the round': () => {
    const match = takeCriticalHit('kashyyykdefender breachspecialist', {
      roll: 'crit crit',
      state: { tokens: { 'reinforce-aft': 1 } },
    });
    expect(damageFacesUp(match.use('card:breachspecialist'))).toEqual([false, false]);
  },
  'needs the token': () => expect(damageFacesUp(takeCriticalHit('kashyyykdefender breachspecialist'))).toEqual([true]),
});
