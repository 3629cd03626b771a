import { upgradeCard } from '../../catalog/index.js';
import { ask, offer } from '../../core/index.js';
import { discardUpgrade, equippedOn } from '../../play/index.js';
import { damage } from '../vocabulary/index.js';
import { resolveAndTurnDown } from './vocabulary.js';

export const munitionsFailure = damage(['core'], 'munitions-failure', {
  damageCardFaceUp: resolveAndTurnDown({
    do: ({ self }) => {
      const weapons = equippedOn(self).filter(({ xws }) => upgradeCard(xws).attack !== null);
      const offers = weapons
        .filter(({ xws }, index) => weapons.findIndex((other) => other.xws === xws) === index)
        .map(({ xws, uid }) =>
          offer(xws, `Discard ${upgradeCard(xws).name}`, () => discardUpgrade({ ship: self.id, uid })),
        );
      return ask({
        seat: self.seat,
        kind: 'choice',
        ship: self.id,
        question: 'discard-weapon',
        prompt: `${self.name}: choose a secondary weapon to discard`,
        offers,
      });
    },
  }),
});
