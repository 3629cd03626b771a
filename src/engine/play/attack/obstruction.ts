import { type EventFields, findPiece, type Game, type Ground, groundOf, type Ship } from '../../core/index.js';
import {
  boundsMeet,
  boundsOf,
  crosses,
  forDrawing,
  type Measurement,
  outlineOf,
  type Segment,
  shortestSegments,
} from '../../geometry/index.js';

export const groundOfShip = (ship: Ship): Ground => groundOf(ship.id, outlineOf(ship));

export const withoutObstacles = (game: Game, obstructions: readonly Ground[]): Ground[] =>
  obstructions.filter(({ id }) => !findPiece(game, id)?.obstacle);

function near({ from, to }: Measurement, obstructions: readonly Ground[]): Ground[] {
  const around = boundsOf(from.concat(to));
  return obstructions.filter(({ bounds }) => boundsMeet(around, bounds));
}

const isClear = (line: Segment, obstructions: readonly Ground[]): boolean =>
  !obstructions.some(({ outline }) => crosses(line, outline));

/** Of several shortest lines, the attacker takes a clear one. */
export function isObstructed(measured: Measurement, obstructions: readonly Ground[]): boolean {
  const nearby = near(measured, obstructions);
  return nearby.length > 0 && !shortestSegments(measured.from, measured.to).some((line) => isClear(line, nearby));
}

export type LineTaken = Pick<EventFields['attack-declared'], 'line' | 'obstructedBy'>;

/** The middle one of the shortest lines that the attacker would take, and what it crosses. */
export function lineTaken(measured: Measurement, obstructions: readonly Ground[], counted: boolean): LineTaken {
  const nearby = near(measured, obstructions);
  const lines = shortestSegments(measured.from, measured.to);
  const clear = lines.filter((line) => isClear(line, nearby));
  const candidates = clear.length > 0 ? clear : lines;
  const line = candidates[Math.floor(candidates.length / 2)];
  if (!line) return {};
  const crossed = counted ? nearby.filter(({ outline }) => crosses(line, outline)) : [];
  return { line: forDrawing([line.from, line.to]), obstructedBy: crossed.map(({ id }) => id) };
}
