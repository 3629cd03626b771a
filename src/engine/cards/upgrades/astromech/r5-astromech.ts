import { damageCard, type DamageCard } from '../../../catalog/index.js';
import type { Context } from '../../../core/index.js';
import { flipDamageCard } from '../../../play/index.js';
import { may, upgrade } from '../../vocabulary/index.js';

const faceUpShipCards = ({ game, self }: Context<unknown>): DamageCard[] =>
  self.damage
    .flatMap(({ faceUp, card }) => (faceUp && card ? damageCard(game.side(self.side).deck, card) : []))
    .filter(({ trait }) => trait === 'ship');

export const r5Astromech = upgrade('r5astromech', {
  duringEnd: may({
    choices: (context) =>
      [...new Set(faceUpShipCards(context))].map(({ id, name }) => ({ id, label: `repair ${name}` })),
    do: ({ self, choice }) => {
      const damage = self.damage.find(({ faceUp, card }) => faceUp && card === choice);
      return damage && flipDamageCard({ ship: self.id, uid: damage.uid, faceUp: false });
    },
  }),
});
