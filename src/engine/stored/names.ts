import type { Ability, AbilityRef, HookEntry, Rulebook, Source } from '../core/index.js';
import { nameOfAbility } from '../core/index.js';

/** A stored name as its words, from the general to the particular: `step exchange-fire compare`. */
export type Path = readonly string[];

/** By the old name: the word that now stands for its last one, or null if the thing is gone. */
export type Renamed = Readonly<Partial<Record<string, string | null>>>;

/** Follows a name through its changes, and those of what it is part of. */
export function currentName(renamed: Renamed, path: Path): Path | null {
  for (let length = path.length; length > 1; length--) {
    const word = renamed[path.slice(0, length).join(' ')];
    if (word !== undefined) return word === null ? null : currentName(renamed, path.with(length - 1, word));
  }
  return path;
}

function ownerOf({ type, card, face, effect }: Pick<Source, 'type' | 'card' | 'face' | 'effect'>): Path {
  if (effect) return ['effect', effect];
  return [type, type === 'mission' ? `${card}/${face}` : card];
}

const hookName = (scope: string | undefined, hook: string): string => (scope ? `${scope}.${hook}` : hook);

export const pathOfAbility = ({ source, scope, hook, name }: AbilityRef): Path => [
  ...ownerOf(source),
  hookName(scope, hook),
  name,
];

const abilitiesOf = (owner: Path, hooks: readonly HookEntry[]): Path[] =>
  hooks.flatMap(({ name, scope, hook }) =>
    (Array.isArray(hook) ? (hook as Ability[]) : []).flatMap((ability) => {
      const path = [...owner, hookName(scope, name), nameOfAbility(ability)];
      return [path, ...Object.keys(ability.later ?? {}).map((stage) => [...path, stage])];
    }),
  );

/** Every name that a match played by this rulebook can store. */
export function storedNames(rulebook: Rulebook): string[] {
  const paths = rulebook.parts.flatMap(({ kind, name, definition }): Path[] => {
    switch (kind) {
      case 'step':
        return [[kind, name], ...definition.stageNames.map((stage) => [kind, name, stage])];
      case 'effect':
        return [[kind, name], ...abilitiesOf([kind, name], definition)];
      case 'pilot':
      case 'upgrade':
      case 'damage':
      case 'condition':
      case 'mission':
      case 'rule':
        return [[undefined, definition.hooks] as const, ...definition.faces].flatMap(([face, hooks]) =>
          abilitiesOf(ownerOf({ type: kind, card: name, face }), hooks),
        );
      default:
        return [[kind, name]];
    }
  });
  return [...new Set(paths.map((path) => path.join(' ')))].sort();
}
