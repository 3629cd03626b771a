import { countOf, discardDamageCard } from '../../../play/index.js';
import { faceDownCardsOn, may, roll, upgrade } from '../../vocabulary/index.js';

export const r5d8 = upgrade('r5d8', {
  action: may({
    purpose: 'repair',
    when: ({ self }) => faceDownCardsOn(self).length > 0,
    do: ({ self }) => roll(self, 'defense'),
    later: {
      repair: ({ self, rolled }) => {
        const [card] = faceDownCardsOn(self);
        return card && countOf(rolled, 'evade', 'focus') > 0 && discardDamageCard({ ship: self.id, uid: card.uid });
      },
    },
  }),
});
