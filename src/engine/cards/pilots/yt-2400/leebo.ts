import { damageCard } from '../../../catalog/index.js';
import { Ask, Context, offer, wording } from '../../../core/index.js';
import {
  damageCardAt,
  type DamageCardEvent,
  discardDamageCard,
  drawDamageCard,
  giveDamageCard,
} from '../../../play/index.js';
import { askOwner, atOnce, dealtFaceUp, pilot } from '../../vocabulary/index.js';

function drawAnother({ game, self, locals }: Context<DamageCardEvent>): undefined {
  const card = drawDamageCard(game, self);
  if (card === null) return;
  const uid = (locals.note = game.nextUid());
  giveDamageCard(game, self, { uid, card, faceUp: true, round: game.state.round, arriving: true });
  game.emit('damage-card-dealt', { ship: self.id, faceUp: true, card });
}

function keepOne({ game, self, event, locals }: Context<DamageCardEvent>): Ask | null {
  const dealt = damageCardAt(game, event);
  const extra = self.damage.find(({ uid }) => uid === locals.note);
  if (!dealt?.card || !extra?.card) return null;
  const offers = [...new Set([dealt.card, extra.card])].map((card) =>
    offer(`card:leebo:${card}`, `Resolve ${damageCard(game.side(self.side).deck, card).name}`, () => {
      if (card !== dealt.card) [dealt.card, extra.card] = [card, dealt.card];
      return discardDamageCard({ ship: self.id, uid: extra.uid });
    }),
  );
  return askOwner(self, wording('choose-own-damage-card', 'choose the damage card to resolve'), offers);
}

// He answers the card as dealt, so an attacker who chooses it has chosen first.
export const leebo = pilot('leebo', {
  damageCardDealt: atOnce({ when: dealtFaceUp(), do: drawAnother, later: { keep: keepOne } }),
});
