// Keeping a piece away from others, and leaving room for those that are still to come.
import { type Game, outlineOfPiece, type Piece, type Ship } from '../../core/index.js';
import {
  boundsMeet,
  boundsOf,
  contains,
  distanceBetween,
  distanceToBorder,
  intersects,
  isWithin,
  type Millimetres,
  type Outline,
  outlineOf,
  type Point,
  type Pose,
  RANGE_BAND,
  tidyPose,
  TOLERANCE,
  toTable,
} from '../../geometry/index.js';
import type { Zone } from './zones.js';

/** Keeps a piece more than `gap` from others. */
export interface Spacing {
  from: readonly { id: string; name: string; outline: Outline }[];
  gap: Millimetres;
}

export const piecesAsNeighbours = (game: Game, pieces: readonly Piece[]): Spacing['from'] =>
  pieces.map((piece) => ({ id: piece.id, name: piece.id, outline: outlineOfPiece(game, piece) }));

export const shipsAsNeighbours = (ships: readonly Ship[]): Spacing['from'] =>
  ships.map((ship) => ({ id: ship.id, name: ship.name, outline: outlineOf(ship) }));

/** Most pairs are plainly near or plainly far, which spares measuring them. */
export function isTooClose(a: Outline, b: Outline, gap: Millimetres): boolean {
  if (gap === 0) return intersects(a, b);
  const [first, other] = [a[0], b[0]];
  if (!first || !other) return false;
  if (distanceBetween(first, other) <= gap) return true;
  return boundsMeet(boundsOf(a), boundsOf(b), gap + 1) && isWithin(a, b, gap + TOLERANCE);
}

/** When the table is too crowded, spacing shrinks a band at a time until there is room. These are its sizes in turn. */
export function shrinking(spacings: readonly Spacing[]): Spacing[][] {
  const bands = Math.ceil(Math.max(0, ...spacings.map(({ gap }) => gap)) / RANGE_BAND);
  return Array.from({ length: bands + 1 }, (_, less) =>
    spacings.map(({ from, gap }) => ({ from, gap: Math.max(0, gap - less * RANGE_BAND) })),
  );
}

/** Pieces of one shape that are to go into a zone, more than `gap` from each other. */
export interface Batch {
  shape: Outline;
  zone: Zone;
  facing?: number;
  spacing?: readonly Spacing[];
  gap: Millimetres;
}

/** About how many places are tried. A narrow zone is thus searched more finely than a wide one. */
const SPOTS = 1200;

/** Ways to sweep a zone, as the weights of x and y. The slight slants settle which end of a row comes first. */
const SWEEPS = [
  [1, 0.001],
  [-1, -0.001],
  [1, -0.001],
  [-1, 0.001],
  [0.001, 1],
  [-0.001, -1],
  [1, 1],
  [1, -1],
] as const;

/** Places for the centre, in rows that reach the zone's very edges. */
function gridOf({ shape, zone, facing: heading = 0 }: Batch): Pose[] {
  const own = boundsOf(toTable({ x: 0, y: 0, heading }, shape));
  return zone.flatMap(({ left, right, bottom, top }) => {
    const [width, height] = [right - own.right - left + own.left, top - own.top - bottom + own.bottom];
    if (Math.min(width, height) < -TOLERANCE) return [];
    const spots = SPOTS / zone.length;
    const step = Math.max(Math.sqrt(Math.abs(width * height) / spots), Math.max(width, height, 1) / spots);
    const along = (length: number): number[] => {
      const steps = Math.max(0, Math.round(length / step));
      return Array.from({ length: steps + 1 }, (_, index) => (length * index) / Math.max(1, steps));
    };
    return along(width).flatMap((x) =>
      along(height).map((y) => tidyPose({ x: left - own.left + x, y: bottom - own.bottom + y, heading })),
    );
  });
}

/**
 * Finds poses for up to `count` of a batch, clear of `taken` as well. Each sweep takes every place that is free as it
 * comes to it, so once the first pose is used the same sweep finds the rest again.
 */
export function packer(batch: Batch): (count: number, taken?: Outline) => Pose[] {
  const { shape, spacing = [], gap } = batch;
  const centre: Point = { x: 0, y: 0 };
  const inner = distanceToBorder(shape, centre);
  const outer = Math.max(...shape.map((corner) => distanceBetween(centre, corner)));
  const crowds = (pose: Pose, other: Outline, limit: Millimetres): boolean => {
    const distance = distanceToBorder(other, pose);
    if (distance <= limit + inner || contains(other, pose)) return true;
    return distance <= limit + outer + 1 && isTooClose(toTable(pose, shape), other, limit);
  };
  const spots = gridOf(batch).map((pose) => ({ pose, isFree: undefined as boolean | undefined }));
  const sweeps: (typeof spots)[] = [];
  return (count, taken) => {
    let best: Pose[] = [];
    for (const [index, [across, along]] of SWEEPS.entries()) {
      if (best.length >= count) break;
      const found: Pose[] = [];
      const others = taken ? [taken] : [];
      sweeps[index] ??= spots.toSorted(({ pose: a }, { pose: b }) => across * (a.x - b.x) + along * (a.y - b.y));
      for (const spot of sweeps[index]) {
        const { pose } = spot;
        if (spot.isFree === false || found.some((other) => distanceBetween(pose, other) <= gap + 2 * inner)) continue;
        spot.isFree ??= !spacing.some(({ from, gap: limit }) =>
          from.some(({ outline }) => crowds(pose, outline, limit)),
        );
        if (!spot.isFree || others.some((other) => crowds(pose, other, gap))) continue;
        others.push(toTable(pose, shape));
        if (found.push(pose) === count) break;
      }
      if (found.length > best.length) best = found;
    }
    return best;
  };
}

/** What a player's next placement has to leave. */
export interface RoomToLeave {
  /** How many more pieces must fit. */
  count: number;
  gap: Millimetres;
  isLeftBy: (outline: Outline) => boolean;
  /** Poses that leave it, for when the usual default does not. */
  poses: Pose[];
}

/** For the first of `count` pieces that one player places. Where others have left room for fewer, those must fit. */
export function roomToLeave(batch: Batch, count: number): RoomToLeave | undefined {
  const pack = packer(batch);
  const poses = pack(count);
  if (poses.length === 0) return undefined;
  const rest = poses.length - 1;
  return { count: rest, gap: batch.gap, poses, isLeftBy: (outline) => pack(rest, outline).length === rest };
}
