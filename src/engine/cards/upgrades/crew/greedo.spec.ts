import { damageFacesUp, takeCriticalHit } from '../../../testing/cards/damage.js';
import { TWO_TIES } from '../../../testing/cards/states.js';
import { attackWith, fireTwice, testCard } from '../../../testing/index.js';
import { greedo } from './greedo.js';

testCard(greedo, {
  'deals the first card of its attack face up': () => {
    const match = attackWith('trandoshanslaver greedo', { roll: 'hit hit', damageCards: ['weapons-failure'] });
    expect(damageFacesUp(match, 'blue-1')).toEqual([true, false]);
  },
  'is dealt one face up in its first defense only': () =>
    expect(
      damageFacesUp(
        takeCriticalHit('trandoshanslaver greedo', { roll: 'hit', blue: TWO_TIES }).attack({
          by: 'blue-2',
          roll: 'hit',
        }),
      ),
    ).toEqual([true, false]),
  '[Reported: Greedo and Twin Laser Turret] lasts into the second half of a double attack': () =>
    expect(
      damageFacesUp(
        fireTwice('spicerunner greedo', 'hit', 'hit', {
          blue: [['omicrongrouppilot', { shields: 1 }]],
          damageCards: ['damaged-engine'],
        }),
        'blue-1',
      ),
    ).toEqual([true]),
  'does not reach damage that comes after the attack': () =>
    expect(
      damageFacesUp(
        takeCriticalHit('trandoshanslaver greedo', { roll: '', blue: ['toranikulda'] }).use('card:toranikulda:damage'),
      ),
    ).toEqual([false]),
});
