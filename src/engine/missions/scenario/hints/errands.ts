// Where the bot flies a ship for a document's sake.
import {
  type Area,
  boundsOf,
  crosses,
  distanceBetween,
  type Edge,
  edgesCrossed,
  intersects,
  type Millimetres,
  outlineOf,
  type Point,
  type Pose,
  RANGE_BAND,
  rectangle,
} from '../../../geometry/index.js';
import { grown, outlineOfRegion, type Region } from '../../../play/index.js';
import type { GameView, PieceView } from '../../../view/types.js';
import type { Errand } from '../../hints.js';
import { escort, nearestTo, runFor, type Thing as Seen, visit } from '../../kit/index.js';
import type { Exit, Things } from '../format/index.js';
import { groundsOf, outlineOfGround, reachesInto } from '../regions.js';
import { clamp, listOf } from '../script.js';
import type { Reading, Thing } from '../table.js';
import { filtersIn } from '../things.js';

export const seen = (things: readonly Thing[]): Seen[] =>
  things.flatMap((thing) => (thing.pose ? { id: thing.id, pose: thing.pose, outline: [...thing.outline()] } : []));

/** The same ships or pieces, wherever on the table they are. */
export function anywhere(things: Things): Things {
  return listOf(things).map((entry) => {
    if (typeof entry === 'string') return entry;
    const { is, in: _, whollyIn, near, on, touching, most, least, ...rest } = entry;
    return is === undefined ? rest : { ...rest, is: anywhere(is) };
  });
}

const centreOf = ({ left, right, bottom, top }: Region): Pose => ({
  x: (left + right) / 2,
  y: (bottom + top) / 2,
  heading: 0,
});

/** The regions and things at which a ship must be to be among these. */
export function placesIn(
  read: Reading,
  things: Things | undefined,
): { places: Seen[]; within: Millimetres } | undefined {
  for (const { in: partly, whollyIn, near, on, touching, range = 1 } of filtersIn(things)) {
    const [region, others] = [partly ?? whollyIn, near ?? on ?? touching];
    if (others) return { places: seen(read.pick(others)), within: near ? range * RANGE_BAND : 0 };
    if (!region) continue;
    const places = groundsOf(read, region).map((ground) => {
      const pose = centreOf(ground.box);
      // A base that reaches the middle half of a region is mostly inside it.
      const inner = outlineOfGround(ground).map(({ x, y }) => ({ x: (x + pose.x) / 2, y: (y + pose.y) / 2 }));
      return { id: '', pose, outline: whollyIn ? inner : outlineOfGround(ground) };
    });
    return { places, within: 0 };
  }
  return undefined;
}

/** Keeps a ship near things, allowing for a token ship that flies before it does. */
export function keepNear(
  view: GameView,
  who: string,
  things: readonly Thing[],
  within: Millimetres,
  urgency: number,
): Errand | undefined {
  const [first] = things;
  return first?.sort === 'token-ship'
    ? escort(view, who, first.id, urgency)
    : visit(who, seen(things), { within, urgency });
}

/** Flies a ship over any one of these. */
export function flyOver(who: string, pieces: readonly Thing[], urgency: number): Errand | undefined {
  const places = seen(pieces);
  const errand = visit(who, places, { urgency });
  const isMet: Errand['isDone'] = (leg) =>
    places.some(
      ({ outline }) => crosses({ from: leg.from, to: leg.pose }, outline) || intersects(outlineOf(leg), outline),
    );
  return errand && { ...errand, isDone: isMet, over: places.map(({ id }) => id) };
}

function onEdge({ x, y }: Point, edge: Edge, { width, height }: Area): Pose {
  const [across, along] = [clamp(x, 40, width - 40), clamp(y, 40, height - 40)];
  const spots = { left: [0, along], right: [width, along], bottom: [across, 0], top: [across, height] } as const;
  return { x: spots[edge][0], y: spots[edge][1], heading: 0 };
}

/** Flies a ship off the table by an exit, which may be only part of an edge. */
export function leaveBy(view: GameView, read: Reading, ship: string, { exit, who }: Exit): Errand {
  const edges = listOf(exit);
  const errand = runFor(view, ship, edges);
  const { places = [], within = 0 } = placesIn(read, who) ?? {};
  const doors = places.flatMap(({ pose }) =>
    listOf(
      nearestTo(
        pose,
        edges.map((edge) => ({ pose: onEdge(pose, edge, view.area) })),
      ),
    ),
  );
  const isThere = visit(ship, places, { within })?.isDone;
  if (!isThere) return errand;
  const grounds = filtersIn(who).flatMap((filter) => (filter.in ? groundsOf(read, filter.in) : []));
  return {
    ...errand,
    aim: (from) => nearestTo(from, doors)?.pose ?? from,
    isDone: (leg) =>
      edgesCrossed(leg, view.area).some((edge) => edges.includes(edge)) &&
      (grounds.length > 0 ? grounds.some((ground) => reachesInto(ground, outlineOf(leg), view.area)) : isThere(leg)),
  };
}

const TILE: Millimetres = 140;
const MOST_TILES = 6;

/** The bot minds pieces and takes each as roughly round, so a region to keep out of is given to it in squares. */
export function tilesOf({ left, right, bottom, top }: Region): PieceView[] {
  const [columns = 1, rows = 1] = [right - left, top - bottom].map((length) =>
    clamp(Math.round(length / TILE), 1, MOST_TILES),
  );
  const [width, length] = [(right - left) / columns, (top - bottom) / rows];
  return Array.from({ length: columns * rows }, (_, index) => {
    const pose = {
      x: left + ((index % columns) + 0.5) * width,
      y: bottom + (Math.floor(index / columns) + 0.5) * length,
      heading: 0,
    };
    return { id: '', kind: 'region', pose, outline: rectangle(width, length, pose), marks: {} };
  });
}

const BERTH: Millimetres = 110;

/** Steers an errand round a region: toward the corner that is on the way, as far off as the whole way is long. */
export function skirting(errand: Errand, region: Region, area: Area): Errand {
  const barrier = outlineOfRegion(region);
  const corners = outlineOfRegion(boundsOf(grown([region], BERTH, area).flatMap(outlineOfRegion)));
  const gap = (from: Point, to: Point): number =>
    crosses({ from, to }, barrier) ? Infinity : distanceBetween(from, to);
  return {
    ...errand,
    aim: (from, ahead) => {
      const goal = errand.aim(from, ahead);
      if (gap(from, goal) < Infinity) return goal;
      const wayBy = (corner: Point): number =>
        gap(from, corner) + Math.min(...corners.map((next) => gap(corner, next) + gap(next, goal)));
      const [[corner, length] = [goal, Infinity]] = corners
        .map((one) => [one, wayBy(one)] as const)
        .sort((a, b) => a[1] - b[1]);
      if (length === Infinity) return goal;
      const stretch = length / Math.max(1, distanceBetween(from, corner));
      return { x: from.x + (corner.x - from.x) * stretch, y: from.y + (corner.y - from.y) * stretch };
    },
  };
}
