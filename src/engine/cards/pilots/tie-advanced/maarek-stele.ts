import { damageCard } from '../../../catalog/index.js';
import { ask, Ask, Context, offer, removeFrom, type Timings } from '../../../core/index.js';
import { damageCardAt, type DamageCardEvent, deckOf, drawDamageCard } from '../../../play/index.js';
import { all, atOnce, attacking, dealtFaceUp, pilot } from '../../vocabulary/index.js';

/** The spare cards wait on the discard pile, so that no card is ever out of its deck's count. */
function drawTwoMore({ game, subject, locals }: Context<DamageCardEvent>): undefined {
  const spares = [drawDamageCard(game, subject), drawDamageCard(game, subject)].filter((card) => card !== null);
  deckOf(game, subject, game.attack?.section).discards.push(...spares);
  locals.note = spares;
}

function chooseCardToDeal({ game, self, subject, event, locals }: Context<DamageCardEvent>): Ask | null {
  const dealt = damageCardAt(game, event);
  const first = dealt?.card;
  if (!first) return null;
  const { deck, discards } = deckOf(game, subject, dealt.section);
  const offers = [...new Set([first, ...(locals.note as string[])])].map((id) =>
    offer(`card:maarekstele:${id}`, `Deal ${damageCard(deck, id).name}`, () => {
      discards.push(first);
      removeFrom(discards, id);
      dealt.card = id;
      return null;
    }),
  );
  const prompt = `${self.name}: choose the damage card for ${subject.name}`;
  return ask({
    seat: self.seat,
    kind: 'ability',
    ship: self.id,
    question: 'choose-drawn-card-for',
    values: { target: subject.id },
    prompt,
    offers,
  });
}

export const maarekStele = pilot('maarekstele', {
  anyShip: {
    drawingDamageCard: atOnce<Timings['drawingDamageCard']>({
      when: all(
        attacking,
        ({ event, attack }) => event.cause === 'attack' && event.ship === attack.defender,
        dealtFaceUp(),
      ),
      do: drawTwoMore,
      later: { choose: chooseCardToDeal },
    }),
  },
});
