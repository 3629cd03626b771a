import { cancelRemainingDamage, dealDamageCard, discardDamageCard } from '../../../play/index.js';
import { atOnce, pilot } from '../../vocabulary/index.js';

export const telTrevura = pilot('teltrevura', {
  wouldBeDestroyed: atOnce({
    limit: 'game',
    do: ({ self: { id: ship, damage }, event }) => {
      event.prevented = true;
      return [
        cancelRemainingDamage({ ship }),
        damage.map(({ uid }) => discardDamageCard({ ship, uid })),
        Array.from({ length: 4 }, () => dealDamageCard({ ship, faceUp: false, cause: 'card', by: ship })),
      ];
    },
  }),
});
