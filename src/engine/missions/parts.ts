import { type Part, partsOfCard } from '../core/index.js';
import type { Mission } from './mission.js';

declare module '../core/rulebook.js' {
  interface Definitions {
    /** The core knows only a mission's rules, as a card with a face for each. */
    'whole-mission': Mission;
  }
}

export function partsOfMission(mission: Mission): Part[] {
  const { id, rules, pieces, setUp } = mission;
  const faces = Object.fromEntries(Object.entries(rules).map(([name, { hooks = {} }]) => [name, hooks]));
  return [
    { kind: 'whole-mission', name: id, definition: mission },
    ...partsOfCard({ type: 'mission', ids: [id], hooks: { uses: [setUp] }, faces }),
    ...pieces.flatMap(({ shape, outline }): Part[] =>
      outline && typeof shape === 'string' ? [{ kind: 'shape', name: shape, definition: outline }] : [],
    ),
  ];
}
