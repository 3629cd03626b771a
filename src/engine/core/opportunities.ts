import type { Ability, Choice } from './abilities.js';
import type { Context, Game } from './game.js';
import { concerns, holderOf, isWorking } from './hook-index.js';
import type { ShipEvent } from './hooks.js';
import { nameOfAbility } from './rulebook.js';
import type { Ship } from './ship.js';
import type { AbilityRef, Source } from './state.js';

/** An ability whose moment has come. */
export interface Opportunity {
  ref: AbilityRef;
  ability: Ability;
  context: Context<object>;
}

export interface Usable extends Opportunity {
  choices: Choice[];
}

const ONLY_CHOICE: Choice[] = [{ id: '' }];

export const subjectOf = (game: Game, { ship }: Partial<ShipEvent>): Ship | null => (ship ? game.ship(ship) : null);

/** Tells one copy of a card, or one rule of a mission, from all others. */
const copyKey = ({ type, ship, card, uid, face }: Source): string =>
  `${ship ?? ''}|${card}|${type === 'mission' ? (face ?? uid) : uid}`;

/** All of a card's abilities with the same id share one limit, and one mute. */
export const limitKey = (source: Source, ability: Ability): string => `${copyKey(source)}|${ability.id ?? ''}`;

export const isSpent = ({ state }: Game, source: Source, ability: Ability): boolean =>
  (ability.limit !== undefined || ability.canBeMuted === true) && state.spent[limitKey(source, ability)] !== undefined;

export function findAbility(game: Game, { source, scope, hook, name }: AbilityRef): Ability | undefined {
  const entry = game.rulebook.hooksOf(source).find((other) => other.name === hook && other.scope === scope);
  return (entry?.hook as Ability[] | undefined)?.find((ability) => nameOfAbility(ability) === name);
}

export function opportunityAt(game: Game, ref: AbilityRef, ability = findAbility(game, ref)): Opportunity {
  const { source, hook, name, event } = ref;
  if (!ability) throw new Error(`${source.card} has no ability ${name} on ${hook}`);
  return { ref, ability, context: game.context(source, event, subjectOf(game, event)) };
}

/** The same for as long as the card stays where it is. */
export const keyOf = ({ ref: { source, scope, hook, name } }: Opportunity): string =>
  `${copyKey(source)}|${scope ?? ''}|${hook}|${name}`;

/** The abilities on the table that answer this event and whose condition holds, unless that is to be `ignored`. */
export function opportunitiesFor(
  game: Game,
  hook: string,
  event: object,
  wanted?: (ability: Ability, source: Source) => boolean,
  condition: 'tested' | 'ignored' = 'tested',
): Opportunity[] {
  const found: Opportunity[] = [];
  const listeners = game.listeners<Ability[]>(hook);
  const subject = listeners.length > 0 ? subjectOf(game, event) : null;
  for (const listener of listeners) {
    const { source, scope } = listener;
    const holder = holderOf(game.state, listener);
    if (!concerns(holder, scope, subject)) continue;
    const working = isWorking(game.state, holder);
    const context = game.context(source, event, subject);
    for (const ability of listener.hook) {
      if (!(working || ability.offTable) || wanted?.(ability, source) === false) continue;
      if (condition === 'tested' && ability.when && !ability.when(context)) continue;
      found.push({ ref: { source, scope, hook, name: nameOfAbility(ability), event }, ability, context });
    }
  }
  return found;
}

/** Those that are not used up, can be paid for and have something to choose. */
export function usableAmong(game: Game, opportunities: readonly Opportunity[]): Usable[] {
  const usable: Usable[] = [];
  for (const { ref, ability, context } of opportunities) {
    if (isSpent(game, ref.source, ability)) continue;
    if (ability.cost && !ability.cost.canPay(context)) continue;
    const choices = ability.choices?.(context) ?? ONLY_CHOICE;
    if (choices.length > 0) usable.push({ ref, ability, context, choices });
  }
  return usable;
}
