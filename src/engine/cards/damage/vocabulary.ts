import { type DamageDeckId, HUGE_DAMAGE_DECKS } from '../../catalog/index.js';
import {
  type Ability,
  type Call,
  Context,
  type DieResult,
  type Flow,
  type Hooks,
  offer,
  type Timings,
  type Upgrade,
  wording,
} from '../../core/index.js';
import { countOf, type DamageCardEvent, damageCardsOn, flipDamageCard, sufferDamage } from '../../play/index.js';
import {
  askOwner,
  atOnce,
  type Card,
  chosenUpgrade,
  damage,
  may,
  roll,
  type Spec,
  upgradeChoices,
} from '../vocabulary/index.js';

export const turnDown = ({ self, source }: Context<unknown>): Call =>
  flipDamageCard({ ship: self.id, uid: source.uid, faceUp: false });

/** An action that turns the card face down: outright, or if one attack die shows one of these results. */
export const repair = (...needs: DieResult[]): Ability<Timings['action']> =>
  may({
    label: 'repair',
    purpose: 'repair',
    do: ({ self }) => needs.length > 0 && roll(self),
    later: { mend: (context) => (needs.length === 0 || countOf(context.rolled, ...needs) > 0) && turnDown(context) },
  });

/** Roll one attack die, and on a hit suffer one damage or critical damage. It is the doing of whoever just dealt the card. */
export const riskDamage = <E extends object>(critical = false): Spec<E> => ({
  do: ({ self }) => roll(self),
  later: {
    burn: ({ self, rolled, event }): Flow => {
      const { by = self.id }: Partial<DamageCardEvent> = event;
      return (
        rolled.includes('hit') &&
        sufferDamage({ ship: self.id, hits: Number(!critical), crits: Number(critical), cause: 'card', by })
      );
    },
  },
});

/** Resolves as the card comes face up, and then turns it down. */
export const resolveAndTurnDown = (spec: Spec<DamageCardEvent>): Ability<DamageCardEvent> =>
  atOnce({
    ...spec,
    when: ({ event, source }) => event.uid === source.uid,
    later: { ...spec.later, 'turn-down': turnDown },
  });

/** True from the round after the one in which the card came face up. */
export const isPastItsFirstRound = ({ game, damageCard }: Context<unknown>): boolean =>
  game.state.round > damageCard.round;

export const BOTH_DECKS: DamageDeckId[] = ['core', 'core2'];

/** A card of this name, in every huge ship's deck that has one. */
export const hugeDamage = (id: string, hooks: Hooks): Card =>
  damage(
    HUGE_DAMAGE_DECKS.filter(({ cards }) => cards.some((card) => card.id === id)).map((deck) => deck.id),
    id,
    hooks,
  );

export const faceUpCopies = ({ self, damageCard: own }: Context<unknown>): number =>
  damageCardsOn(self).filter(({ faceUp, card }) => faceUp && card === own.card).length;

/** One of these upgrades goes under the card, and does nothing while the card is face up. */
export function breach(upgradesFor: (context: Context<unknown>) => Upgrade[]): Hooks {
  return {
    damageCardFaceUp: atOnce({
      when: ({ event, source }) => event.uid === source.uid,
      do: (context) => {
        const { game, self, damageCard: own } = context;
        const exposed = upgradesFor(context).filter(
          ({ uid }) => !self.damage.some((other) => other !== own && other.faceUp && other.covers === uid),
        );
        const offers = upgradeChoices(exposed, 'Give up').map(({ id, label = '' }) =>
          offer(id, label, () => {
            game.alter(own, { covers: chosenUpgrade(exposed, id) });
            return null;
          }),
        );
        return askOwner(self, wording('cover-upgrade', 'choose the upgrade that cannot be used'), offers);
      },
    }),
    ignoresCard: ({ event: { source }, damageCard: own }) => source.type === 'upgrade' && source.uid === own.covers,
  };
}
