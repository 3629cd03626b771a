import { epic, GR75, strafe, testCard } from '../../../testing/index.js';
import { expandedCargoHold } from './expanded-cargo-hold.js';

testCard(expandedCargoHold, {
  'draws from the other deck': () => {
    expect(
      strafe(
        epic(`${GR75} expandedcargohold`, { state: { shields: 0 }, damageCards: ['direct-hit', 'reactor-leak'] }),
        'crit',
      ).use('card:expandedcargohold').red.damage,
    ).toEqual([{ faceUp: true, card: 'reactor-leak', section: 'aft' }]);
  },
  'is not asked about a face-down card': () => {
    const match = strafe(epic(`${GR75} expandedcargohold`, { state: { shields: 0 } }), 'hit');
    expect([match.offers('card:expandedcargohold'), match.red.damage.length]).toEqual([false, 1]);
  },
});
