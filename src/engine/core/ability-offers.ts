import type { Ability, Choice } from './abilities.js';
import { identify, cardSourceOf } from './card-names.js';
import type { Input, Option } from './decisions.js';
import type { Flow, Offer } from './flow.js';
import type { Game } from './game.js';
import type { Opportunity, Usable } from './opportunities.js';

import type { Call, Source } from './state.js';
import { useAbility } from './use-ability.js';

/** `card:<xws>`, then the ability's id if it has one. A mission's and the standard rules' go by their own ids. */
export function nameOf({ ref: { source }, ability }: { ref: { source: Source }; ability: Ability }, copy = 1): string {
  if (source.type === 'rule' || source.type === 'mission') return ability.id ?? source.card;
  return `card:${identify(source).id}${copy > 1 ? `#${copy}` : ''}${ability.id ? `:${ability.id}` : ''}`;
}

export function labelOf({ ref: { source }, ability }: Opportunity, detail = ability.label): string {
  if (source.type === 'rule' || source.type === 'mission') return detail ?? ability.id ?? '';
  return detail ? `${identify(source).name}: ${detail}` : identify(source).name;
}

/** Two copies of a card on one ship, with the same tokens on them, are one and the same choice. */
function isTwin(game: Game, a: Source, b: Source): boolean {
  if (a.ship === null || a.ship !== b.ship || a.card !== b.card || a.uid === b.uid || a.effect !== b.effect)
    return false;
  const tokensOn = (uid: number): string =>
    JSON.stringify(game.ship(a.ship ?? '').upgrades.find((upgrade) => upgrade.uid === uid)?.tokens ?? {});
  return tokensOn(a.uid) === tokensOn(b.uid);
}

function optionOf({ ref: { source }, ability }: Usable, choice: Choice, id: string, label: string): Option {
  const option: Option = { id, label };
  if (source.type !== 'rule') option.source = cardSourceOf(source);
  if (ability.purpose) option.purpose = ability.purpose;
  const { cost, prices } = ability;
  if (cost?.prices?.[0] ?? prices?.[0]) option.costs = [...(cost?.prices ?? []), ...(prices ?? [])];
  const fields = option as unknown as Record<string, unknown>;
  for (const key in choice) {
    if (key !== 'id' && key !== 'label' && key !== 'objection') fields[key] = choice[key as keyof Choice];
  }
  if (source.ship) option.ship = source.ship;
  return option;
}

/** An offer for each way of using each ability. `take` is given the call that resolves the ability. */
export function offersFor(
  game: Game,
  abilities: readonly Usable[],
  take: (usable: Usable, use: Call, picked: { label: string; choice: string }) => Flow,
): Offer[] {
  const listed: { name: string; source: Source }[] = [];
  const offers: Offer[] = [];
  for (const usable of abilities) {
    const { source, scope, hook, name: stored, event } = usable.ref;
    const name = nameOf(usable);
    const earlier = listed.filter((other) => other.name === name);
    if (earlier.some((other) => isTwin(game, other.source, source))) continue;
    listed.push({ name, source });
    const prefix = earlier.length > 0 ? nameOf(usable, earlier.length + 1) : name;
    for (const choice of usable.choices) {
      const { id, objection } = choice;
      const label = labelOf(usable, choice.label);
      const use = (input: Input | undefined): Call =>
        useAbility({ source, scope, hook, name: stored, event, choice: id || undefined, input });
      offers.push({
        option: optionOf(usable, choice, id ? `${prefix}:${id}` : prefix, label),
        objection,
        take: (input) => take(usable, use(input), { label, choice: id }),
      });
    }
  }
  return offers;
}
