import { flyDamagedTransport } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { broadcastMalfunction } from './broadcast-malfunction.js';

testCard(broadcastMalfunction, {
  'bars jam until repaired': () => {
    expect(flyDamagedTransport('broadcast-malfunction', '1-straight').offers('jam:blue-1')).toBe(false);
    expect(
      flyDamagedTransport('broadcast-malfunction', '1-straight').use('card:broadcast-malfunction', { dice: 'hit' }).red
        .damage[0]?.faceUp,
    ).toBe(false);
  },
});
