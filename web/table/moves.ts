import type { Schemas, Update } from 'xwing-referee/client';
import type { Pose } from '../common/catalog.js';

/** The way that each ship went in an update, by its id. */
export function pathsIn(update: Update | undefined): Map<string, Pose[]> {
  const paths = new Map<string, Pose[]>();
  for (const event of update?.events ?? []) {
    if (event.type === 'ship-moved')
      paths.set(event.ship, [...(paths.get(event.ship) ?? []), ...(event.path ?? [event.from, event.to])]);
  }
  return paths;
}

/** Its template stays on the table until the next move, shot or dial. */
export function lastMove(updates: Update[]): Schemas['GameEventShipMoved'] | undefined {
  const last = updates
    .slice(-10)
    .flatMap(({ events }) => events)
    .findLast(({ type }) => ['ship-moved', 'attack-declared', 'dials-confirmed', 'taken-back'].includes(type));
  return last?.type === 'ship-moved' ? last : undefined;
}
