import { type EventFields, findPiece, type Game, type Ship } from '../../core/index.js';
import {
  boundsMeet,
  boundsOf,
  crosses,
  forDrawing,
  type Measurement,
  type Outline,
  outlineOf,
  type Segment,
  shortestSegments,
} from '../../geometry/index.js';

/** A piece or a ship that can obstruct an attack. */
export interface Obstruction {
  id: string;
  outline: Outline;
}

export const asObstruction = (ship: Ship): Obstruction => ({ id: ship.id, outline: outlineOf(ship) });

export const withoutObstacles = (game: Game, obstructions: readonly Obstruction[]): Obstruction[] =>
  obstructions.filter(({ id }) => !findPiece(game, id)?.obstacle);

function near({ from, to }: Measurement, obstructions: readonly Obstruction[]): Obstruction[] {
  const around = boundsOf(from.concat(to));
  return obstructions.filter(({ outline }) => boundsMeet(around, boundsOf(outline)));
}

const isClear = (line: Segment, obstructions: readonly Obstruction[]): boolean =>
  !obstructions.some(({ outline }) => crosses(line, outline));

/** Of several shortest lines, the attacker takes a clear one. */
export function isObstructed(measured: Measurement, obstructions: readonly Obstruction[]): boolean {
  const nearby = near(measured, obstructions);
  return nearby.length > 0 && !shortestSegments(measured.from, measured.to).some((line) => isClear(line, nearby));
}

export type LineTaken = Pick<EventFields['attack-declared'], 'line' | 'obstructedBy'>;

/** The middle one of the shortest lines that the attacker would take, and what it crosses. */
export function lineTaken(measured: Measurement, obstructions: readonly Obstruction[], counted: boolean): LineTaken {
  const nearby = near(measured, obstructions);
  const lines = shortestSegments(measured.from, measured.to);
  const clear = lines.filter((line) => isClear(line, nearby));
  const candidates = clear.length > 0 ? clear : lines;
  const line = candidates[Math.floor(candidates.length / 2)];
  if (!line) return {};
  const crossed = counted ? nearby.filter(({ outline }) => crosses(line, outline)) : [];
  return { line: forDrawing([line.from, line.to]), obstructedBy: crossed.map(({ id }) => id) };
}
