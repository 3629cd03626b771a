import type { Hooks } from './abilities.js';
import { entriesOf, type Part } from './rulebook.js';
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
