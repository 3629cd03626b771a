import { damageFacesUp, takeCriticalHit } from '../../../testing/cards/damage.js';
import { isDiscarded, testCard } from '../../../testing/index.js';
import { moffJerjerrod } from './moff-jerjerrod.js';

const jerjerrod = (roll = 'crit') => takeCriticalHit('omicrongrouppilot moffjerjerrod tactician', { roll });

testCard(moffJerjerrod, {
  'goes overboard to turn a card down': () => {
    const match = jerjerrod().use('card:moffjerjerrod');
    expect([damageFacesUp(match), isDiscarded(match, 'moffjerjerrod')]).toEqual([[false], true]);
  },
  'or sends other crew': () => {
    const match = jerjerrod().use('card:moffjerjerrod:tactician');
    expect([damageFacesUp(match), isDiscarded(match, 'moffjerjerrod'), isDiscarded(match, 'tactician')]).toEqual([
      [false],
      false,
      true,
    ]);
  },
  'ignores a face-down card': () => expect(jerjerrod('hit').offers('card:moffjerjerrod')).toBe(false),
});
