import type { Ability } from './abilities.js';
import { labelOf, nameOf } from './ability-offers.js';
import { cardBehind, cardSourceOf } from './card-names.js';
import type { Sourced } from './events.js';
import type { Game } from './game.js';
import { isSpent, type Opportunity, type Usable } from './opportunities.js';
import type { Hindrance, Missing, Reason } from './unavailable.js';

/** The tests of `opportunitiesFor` and `usableAmong`, in their order. */
function hindranceTo(game: Game, { ref, ability, context }: Opportunity): Hindrance | undefined {
  if (ability.when?.(context) === false) return ability.hindrance?.(context) ?? { reason: 'condition-not-met' };
  if (isSpent(game, ref.source, ability)) return { reason: 'used-up' };
  if (ability.cost?.canPay(context) === false) return ability.cost.hindrance?.(context) ?? { reason: 'cannot-pay' };
  return undefined;
}

const hasChoices = ({ choices }: Ability, { context }: Opportunity): boolean => (choices?.(context).length ?? 1) > 0;

/** Why an ability is not on offer or, if it is, why some ways of using it are not. */
export function missingOf(
  game: Game,
  opportunity: Opportunity,
  offers: readonly Usable[],
  given?: Hindrance,
): Missing[] {
  const { ref, ability, context } = opportunity;
  // It was found apart from those on offer.
  const offered = offers.find(
    (other) => other.ability === ability && other.ref.source === ref.source && other.ref.hook === ref.hook,
  );
  const name = nameOf(opportunity);
  const source = ref.source.type === 'rule' ? undefined : cardSourceOf(ref.source);
  const whole = (hindrance: Hindrance): Missing[] => [{ id: name, label: labelOf(opportunity), source, ...hindrance }];
  const hindrance = offered ? undefined : (given ?? hindranceTo(game, opportunity));
  if (hindrance) return whole(hindrance);
  const ways = ability.missing?.(context, offered?.choices) ?? [];
  if (ways.length > 0)
    return ways.map((way) => ({ ...way, id: `${name}:${way.id}`, label: labelOf(opportunity, way.label), source }));
  return offered || hasChoices(ability, opportunity) ? [] : whole({ reason: 'nothing-to-choose' });
}

/** Two copies of a card are one entry, and none if the other copy is on offer. */
export const withoutRepeats = (
  missing: readonly Missing[],
  offered: readonly { option: { id: string } }[],
): Missing[] =>
  missing.filter(
    ({ id }, index) =>
      missing.findIndex((other) => other.id === id) === index && !offered.some(({ option }) => option.id === id),
  );

/** The fields of an event that says why something is lost. */
export function lossTo({ state }: Game, { reason, by }: Hindrance): { reason: Reason } & Sourced {
  return by && by.type !== 'rule' ? { reason, source: cardSourceOf(cardBehind(state, by)) } : { reason };
}
