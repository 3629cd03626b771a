import { effect, endEffect } from '../../../core/index.js';
import { discardUpgrade } from '../../../play/index.js';
import { atOnce, upgrade } from '../../vocabulary/index.js';

const discardedOnHit = effect('discarded-on-hit', {
  attackHits: atOnce({
    quiet: true,
    do: ({ self, effect: { uid, data } }) => [endEffect({ uid }), discardUpgrade({ ship: self.id, uid: Number(data) })],
  }),
});

export const munitionsFailsafe = upgrade('munitionsfailsafe', {
  uses: [discardedOnHit],
  wouldDiscardUpgrade: atOnce({
    when: ({ game: { attack }, event }) => attack?.weapon.uid === event.uid && !attack.hit,
    do: ({ self, source, event }) => {
      event.prevented = true;
      return discardedOnHit({ source, target: self.id, until: 'attack', data: event.uid });
    },
  }),
});
