import { damageCardAt, deckOf, drawDamageCard } from '../../../play/index.js';
import { dealtFaceUp, may, upgrade } from '../../vocabulary/index.js';

export const expandedCargoHold = upgrade('expandedcargohold', {
  drawingDamageCard: may({
    label: "draw from the other section's deck",
    limit: 'round',
    when: dealtFaceUp(),
    do: ({ game, self, event }) => {
      const dealt = damageCardAt(game, event);
      if (!dealt?.card) return;
      deckOf(game, self, dealt.section).drawPile.push(dealt.card);
      dealt.section = dealt.section === 'fore' ? 'aft' : 'fore';
      dealt.card = drawDamageCard(game, self, dealt.section);
      game.alter(dealt, { faceUp: dealt.card !== null });
    },
  }),
});
