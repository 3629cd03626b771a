import type { Ability, Hooks } from './abilities.js';
import { type Scope, SCOPES } from './hooks.js';
import type { Complete } from './json.js';
import { type HookEntry, nameOfAbility, type Part } from './rulebook.js';
import type { CardType } from './state.js';
import type { Traits } from './traits.js';

/** What a card does. A mission and the standard rules are written as cards too. */
export interface Card {
  type: CardType;
  /** The printed cards that it stands for, named as a `Source` names them. */
  ids: string[];
  hooks: Hooks;
  /** For a dual card: the hooks of each side, in place of `hooks`. */
  faces?: Record<string, Hooks>;
}

const completeAbility = (ability: Ability): Complete<Ability> => ({
  mode: ability.mode,
  id: ability.id,
  label: ability.label,
  purpose: ability.purpose,
  prices: ability.prices,
  limit: ability.limit,
  when: ability.when,
  hindrance: ability.hindrance,
  choices: ability.choices,
  missing: ability.missing,
  dice: ability.dice,
  cost: ability.cost,
  do: ability.do,
  later: ability.later,
  decidedBy: ability.decidedBy,
  impact: ability.impact,
  repeats: ability.repeats,
  makesAttack: ability.makesAttack,
  canBeMuted: ability.canBeMuted,
  offTable: ability.offTable,
  quiet: ability.quiet,
});

const isScope = (name: string): name is Scope => (SCOPES as readonly string[]).includes(name);

/** Flattens the hooks of `owner`, as a card writes them. */
export function entriesOf(owner: string, hooks: object, scope?: Scope): HookEntry[] {
  return Object.entries(hooks).flatMap(([name, hook]: [string, object | undefined]): HookEntry[] => {
    if (name === 'uses' || name === 'traits' || !hook) return [];
    if (isScope(name)) return entriesOf(owner, hook, name);
    if (typeof hook === 'function') return [{ name, scope, hook }];
    const abilities = [hook as Ability | Ability[]].flat().map(completeAbility);
    if (new Set(abilities.map(nameOfAbility)).size < abilities.length)
      throw new Error(`Two abilities of ${owner} on ${name} have the same id, or none`);
    return [{ name, scope, hook: abilities }];
  });
}

export const partsUsedBy = ({ uses = [] }: Hooks): Part[] => uses.flatMap(({ parts }) => parts);

export function partsOfCard({ type, ids, hooks, faces = {} }: Card): Part[] {
  const owner = ids.join(', ');
  const definition = {
    hooks: entriesOf(owner, hooks),
    faces: new Map(Object.entries(faces).map(([face, side]) => [face, entriesOf(owner, side)])),
    traits: [hooks, ...Object.values(faces)].reduce<Traits>((all, { traits }) => ({ ...all, ...traits }), {}),
  };
  return [
    ...ids.map((name) => ({ kind: type, name, definition })),
    ...[hooks, ...Object.values(faces)].flatMap(partsUsedBy),
  ];
}
