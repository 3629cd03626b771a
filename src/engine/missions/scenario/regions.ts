import type { SideId } from '../../core/index.js';
import {
  type Area,
  boundsOf,
  disc,
  distanceBetween,
  distanceToBorder,
  contains,
  type Edge,
  intersects,
  type Millimetres,
  type Outline,
  type Point,
  RANGE_BAND,
  TOLERANCE,
  toTable,
} from '../../geometry/index.js';
import { band, holds, inset, outlineOfRegion, type Region } from '../../play/index.js';
import { EDGES, STANDARD_AREA, within } from '../kit/index.js';
import type { PlaceLookup, Places, Scenario, Shape } from './format/index.js';
import { clamp, listOf, own } from './script.js';
import type { Reading } from './table.js';

/** A rectangle, or as much of a circle as lies in one. */
export interface Ground {
  box: Region;
  circle?: { centre: Point; radius: Millimetres };
  /** What a player who chooses among parts calls it. */
  name?: string | undefined;
}

export const areaOf = ({ area }: Scenario): Area => (area ? { width: area.width, height: area.height } : STANDARD_AREA);

export function groundOf(area: Area, { edge, corner, around, range = 1, margin = 0, x, y }: Shape): Ground {
  const depth = range * RANGE_BAND;
  const edges = [...listOf(edge), ...((corner?.split('-') ?? []) as Edge[])];
  const kept = (side: Edge): Millimetres => RANGE_BAND * (typeof margin === 'number' ? margin : (margin[side] ?? 0));
  const centre = around === 'centre' ? { x: area.width / 2, y: area.height / 2 } : around;
  const limits: Region[] = [
    ...edges.map((side) => band(area, side, depth)),
    { left: kept('left'), right: area.width - kept('right'), bottom: kept('bottom'), top: area.height - kept('top') },
    { left: x?.[0] ?? 0, right: x?.[1] ?? area.width, bottom: y?.[0] ?? 0, top: y?.[1] ?? area.height },
    centre
      ? { left: centre.x - depth, right: centre.x + depth, bottom: centre.y - depth, top: centre.y + depth }
      : inset(area, 0),
  ];
  return { box: limits.reduce(within), ...(centre && { circle: { centre, radius: depth } }), name: corner ?? edge };
}

export const isEmpty = ({ left, right, bottom, top }: Region): boolean => right <= left || top <= bottom;

/** The zone of a side that has no region of its name. Zones keep out of the corners unless there are only two. */
function standardZone(scenario: Scenario, side: SideId): Shape {
  const sides = Object.keys(scenario.sides);
  const place = sides.indexOf(side);
  const edge = EDGES[place % EDGES.length] ?? 'bottom';
  if (sides.length === 2) return { edge };
  if (edge === 'left' || edge === 'right') return { edge, margin: { bottom: 2, top: 2 } };
  const { width } = areaOf(scenario);
  if (sides.length < 5 + (place % 2)) return { edge, margin: { left: 2, right: 2 } };
  const onLeft = place < EDGES.length === (edge === 'bottom');
  return { edge, x: onLeft ? [RANGE_BAND, width / 2 - RANGE_BAND] : [width / 2 + RANGE_BAND, width - RANGE_BAND] };
}

export function shapesOfRegion(scenario: Scenario, name: string): Shape[] {
  const region = own(scenario.regions, name);
  if (region) return region.parts ?? [region];
  return own(scenario.sides, name) ? [standardZone(scenario, name)] : [];
}

/** The entry of a look-up for a key. A list counts from 1, and its last entry serves beyond its end. */
export function lookUp<T>(values: T[] | Record<string, T>, key: string | number): T | undefined {
  if (!Array.isArray(values)) return own(values, String(key));
  return typeof key === 'number' ? values[Math.min(key, values.length) - 1] : undefined;
}

export const isLookup = (places: Places | undefined): places is PlaceLookup =>
  typeof places === 'object' && 'by' in places;

function shapesOf(read: Reading, places: Places): Shape[] {
  if (Array.isArray(places)) return places.flatMap((place) => shapesOf(read, place));
  if (typeof places === 'string')
    return shapesOfRegion(read.script.scenario, places === 'own' ? (read.scope.side ?? '') : places);
  return isLookup(places) ? shapesOf(read, lookUp(places.values, read.key(places.by)) ?? []) : [places];
}

const MOST_PARTS = 24;

export function groundsOf(read: Reading, places: Places): Ground[] {
  const shapes = shapesOf(read, places);
  read.table.spend(10 * shapes.length);
  return shapes
    .slice(0, MOST_PARTS)
    .map((shape) => groundOf(areaOf(read.script.scenario), shape))
    .filter(({ box }) => !isEmpty(box));
}

const inside = ({ left, right, bottom, top }: Region, { x, y }: Point): Point => ({
  x: clamp(x, left, right),
  y: clamp(y, bottom, top),
});

export function outlineOfGround({ box, circle }: Ground): Point[] {
  if (!circle) return outlineOfRegion(box);
  return toTable({ ...circle.centre, heading: 0 }, disc(circle.radius)).map((point) => inside(box, point));
}

export const isInCircle = ({ circle }: Ground, outline: Outline): boolean =>
  !circle || outline.every((point) => distanceBetween(point, circle.centre) <= circle.radius + TOLERANCE);

export const liesWithin = (ground: Ground, outline: Outline): boolean =>
  holds(ground.box, outline) && isInCircle(ground, outline);

/** A ship that has flown off the table is where it crossed the edge. */
export function reachesInto({ box, circle }: Ground, given: Outline, area: Area): boolean {
  const outline = given.map((point) => inside(inset(area, 0.01), point));
  const { left, right, bottom, top } = boundsOf(outline);
  if (left > box.right || right < box.left || bottom > box.top || top < box.bottom) return false;
  if (!intersects(outline, outlineOfRegion(box))) return false;
  return !circle || contains(outline, circle.centre) || distanceToBorder(outline, circle.centre) <= circle.radius;
}
