import { type Base, footprintOf, outlineOf, type Placed, reachOf } from './base.js';
import { clip, depthIn, gapBetween, type HalfPlane, type Outline } from './outline.js';
import { cosOf, type Degrees, distanceBetween, type Millimetres, type Pose, sinOf, TOLERANCE } from './pose.js';

export const RANGE_BAND: Millimetres = 100;

/**
 * Regions around a base. `front`, `rear`, `left` and `right` are the four quadrants; `front-left` and `front-right`
 * widen the front arc to `front-180`.
 */
export const ARCS = ['front', 'rear', 'left', 'right', 'front-left', 'front-right', 'front-180', 'bullseye'] as const;
export type Arc = (typeof ARCS)[number];

export interface Measurement {
  distance: Millimetres;
  /** The range band, from 1 with no upper limit. */
  range: number;
  /** The two shapes that were measured between. */
  from: Outline;
  to: Outline;
}

const BULLSEYE_WIDTH: Millimetres = 15.76;

/** The printed lines run to the corners of the cardboard, which is narrower than the base. */
const halfAngleOf = (base: Base): Degrees => (base === 'small' ? 40.45 : 42.025);

/** A distance exactly on a line takes the nearer band. */
export const rangeBand = (distance: Millimetres): number => Math.max(1, Math.ceil((distance - TOLERANCE) / RANGE_BAND));

/** Everything on the `facing` side of a line that passes `behind` millimetres behind the pose's centre. */
function halfPlane(pose: Pose, facing: Degrees, behind: Millimetres = 0): HalfPlane {
  const x = sinOf(pose.heading + facing);
  const y = cosOf(pose.heading + facing);
  return { x, y, offset: behind - x * pose.x - y * pose.y };
}

/** From one bearing clockwise to another, at most 180 degrees on. */
export const wedge = (apex: Pose, from: Degrees, to: Degrees): HalfPlane[] => [
  halfPlane(apex, from + 90),
  halfPlane(apex, to - 90),
];

export function regionOf({ base, pose }: Placed, arc: Arc): HalfPlane[] {
  const half = halfAngleOf(base);
  switch (arc) {
    case 'front':
      return wedge(pose, -half, half);
    case 'rear':
      return wedge(pose, 180 - half, 180 + half);
    case 'left':
      return wedge(pose, half - 180, -half);
    case 'right':
      return wedge(pose, half, 180 - half);
    case 'front-left':
      return wedge(pose, -90, -half);
    case 'front-right':
      return wedge(pose, half, 90);
    case 'front-180':
      return [halfPlane(pose, 0)];
    case 'bullseye':
      return [halfPlane(pose, 0), halfPlane(pose, 90, BULLSEYE_WIDTH / 2), halfPlane(pose, -90, BULLSEYE_WIDTH / 2)];
  }
}

export function measureOutlines(from: Outline, to: Outline): Measurement {
  const distance = gapBetween(from, to);
  return { distance, range: rangeBand(distance), from, to };
}

/** Between the nearest points of two bases. */
export const measure = (a: Placed, b: Placed): Measurement => measureOutlines(outlineOf(a), outlineOf(b));

/** The range of `measure`, which the distance between the centres most often settles. */
export function rangeOf(a: Placed, b: Placed): number {
  if (a.footprint || b.footprint) return measure(a, b).range;
  const centres = distanceBetween(a.pose, b.pose);
  const most = rangeBand(centres - (footprintOf(a).width + footprintOf(b).width) / 2 + 1);
  return most === rangeBand(centres - reachOf(a) - reachOf(b)) ? most : measure(a, b).range;
}

/** Between the parts of two convex outlines that lie in a region; null if the second has none there. */
export function measureWithin(region: readonly HalfPlane[], from: Outline, to: Outline): Measurement | null {
  const inside = clip(to, region);
  return inside.length > 0 ? measureOutlines(clip(from, region), inside) : null;
}

export const measureOutlineInArc = (ship: Placed, arc: Arc, target: Outline): Measurement | null =>
  measureWithin(regionOf(ship, arc), outlineOf(ship), target);

/** Whether the target is plainly outside the region, going by its centre. */
const isWideOf = (region: readonly HalfPlane[], target: Placed): boolean =>
  region.some((plane) => depthIn(plane, target.pose) < -reachOf(target));

/** Range inside one of a ship's arcs; null if the target is outside it. */
export function measureInArc(ship: Placed, arc: Arc, target: Placed): Measurement | null {
  const region = regionOf(ship, arc);
  return isWideOf(region, target) ? null : measureWithin(region, outlineOf(ship), outlineOf(target));
}

/** Whether `measureInArc` would find anything. */
export function liesInArc(ship: Placed, arc: Arc, target: Placed): boolean {
  const region = regionOf(ship, arc);
  return !isWideOf(region, target) && clip(outlineOf(target), region).length > 0;
}
