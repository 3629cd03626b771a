import { damageDeck } from '../../catalog/index.js';
import { ask, type Ask, type Context, offer, pass, removeFrom, shuffled, type Timings } from '../../core/index.js';
import { dealDamageCard, deckOf, isDuringAttack } from '../../play/index.js';
import { atOnce, condition, removeThis } from '../vocabulary/index.js';

/** The deck is the one that the ship draws from. */
function search({ game, self, condition: held }: Context<unknown>): Ask {
  const side = deckOf(game, self);
  const offers = damageDeck(side.deck)
    .cards.filter(({ id, trait }) => trait === 'pilot' && side.drawPile.includes(id))
    .map(({ id, name }) =>
      offer(`card:${held.xws}:${id}`, `Choose ${name}`, () => {
        removeFrom(side.drawPile, id);
        held.damageCard = id;
        return null;
      }),
    );
  const assigner = game.ship(held.by ?? self.id);
  return ask({
    seat: assigner.seat,
    kind: 'ability',
    ship: assigner.id,
    question: 'choose-damage-card-for',
    values: { target: self.id },
    prompt: `${assigner.name}: choose a damage card for ${self.name}`,
    offers: [...offers, pass('Choose none')],
  });
}

export const illShowYouTheDarkSide = condition('illshowyouthedarkside', {
  conditionAssigned: atOnce<Timings['conditionAssigned']>({
    quiet: true,
    when: ({ event, source, condition: held }) => event.uid === source.uid && !held.damageCard,
    do: search,
    later: {
      shuffle: (context) => {
        const side = context.game.side(context.self.side);
        side.drawPile = shuffled(context.game.state.chance, side.drawPile);
        return !context.condition.damageCard && removeThis(context);
      },
    },
  }),
  wouldSufferDamage: atOnce({
    when: ({ game, event, condition: held }) => event.critical && held.damageCard !== undefined && isDuringAttack(game),
    do: (context) => {
      const { self, event, condition: held } = context;
      const card = held.damageCard;
      delete held.damageCard;
      event.prevented = true;
      return [
        removeThis(context),
        dealDamageCard({ ship: self.id, card, faceUp: true, cause: event.cause, by: event.by }),
      ];
    },
  }),
});
