import { boundsOf, isInBounds } from './bounds.js';
import { distanceToBorder, intersects, type Outline, rectangle } from './outline.js';
import {
  type Area,
  cosOf,
  distanceBetween,
  lengthOf,
  type Millimetres,
  placedOn,
  type Point,
  type Pose,
  seenFrom,
  shifted,
  sinOf,
  TOLERANCE,
  toTable,
} from './pose.js';

export const BASES = ['small', 'large', 'huge-short', 'huge-long'] as const;
export type Base = (typeof BASES)[number];

export interface Footprint {
  width: Millimetres;
  length: Millimetres;
  /** Its outline about the origin, when that is not the whole rectangle. */
  shape?: Outline;
}

/** A base on the table. A token that flies like a ship has a footprint of its own, and no guides. */
export interface Placed {
  base: Base;
  pose: Pose;
  footprint?: Footprint;
}

const SMALL: Footprint = { width: 40, length: 40 };
const LARGE: Footprint = { width: 80, length: 80 };
const HUGE_SHORT: Footprint = { width: 80, length: 195 };
const HUGE_LONG: Footprint = { width: 80, length: 224.8 };
const GUIDE = { radius: 1.8, offCentre: 11.38, beyondEdge: 0.858 };
/** How far a guide stands out from its base. */
export const GUIDE_REACH: Millimetres = GUIDE.beyondEdge + GUIDE.radius;
const UNIT_CORNERS = rectangle(2, 2);

export const isHuge = (base: Base): boolean => base === 'huge-short' || base === 'huge-long';

export const footprintOf = ({ base, footprint }: Omit<Placed, 'pose'>): Footprint =>
  footprint ?? (base === 'small' ? SMALL : base === 'large' ? LARGE : base === 'huge-short' ? HUGE_SHORT : HUGE_LONG);

export const movedTo = ({ base, footprint }: Omit<Placed, 'pose'>, pose: Pose): Placed => ({ base, footprint, pose });

/** A rectangle about the pose, with its corners in the order of `rectangle`. */
const cornersAround = (pose: Pose, right: Millimetres, ahead: Millimetres): Point[] => [
  placedOn(pose, -right, ahead),
  placedOn(pose, right, ahead),
  placedOn(pose, right, -ahead),
  placedOn(pose, -right, -ahead),
];

/** The base without its guides, as range and arcs see it. */
export function outlineOf(placed: Placed, inset: Millimetres = 0): Point[] {
  const { width, length, shape } = footprintOf(placed);
  if (shape) return toTable(placed.pose, shape);
  return cornersAround(placed.pose, (width - 2 * inset) / 2, (length - 2 * inset) / 2);
}

function guidesOf(placed: Placed): Point[] {
  if (placed.footprint) return [];
  return cornersAround(placed.pose, GUIDE.offCentre, (footprintOf(placed).length + 2 * GUIDE.beyondEdge) / 2);
}

/** No part of the base, guides included, is farther than this from its centre. */
export function reachOf(placed: Omit<Placed, 'pose'>): Millimetres {
  const { width, length } = footprintOf(placed);
  return Math.sqrt(width * width + length * length) / 2 + 1;
}

const guideOverlaps = (guides: Point[], outline: Outline, bounds = boundsOf(outline)): boolean =>
  guides.some(
    (guide) => isInBounds(bounds, guide, GUIDE.radius) && distanceToBorder(outline, guide) < GUIDE.radius - TOLERANCE,
  );

/** Guides count; contact does not. */
export function overlapsOutline(placed: Placed, outline: Outline, bounds = boundsOf(outline)): boolean {
  if (!isInBounds(bounds, placed.pose, reachOf(placed))) return false;
  return intersects(outlineOf(placed, TOLERANCE), outline, bounds) || guideOverlaps(guidesOf(placed), outline, bounds);
}

/** The gap between two rectangular bases along whichever side parts them most: never too much, and below 0 on overlap. */
export function clearanceOf(a: Placed, b: Placed): Millimetres {
  const width = footprintOf(a).width - 2 * TOLERANCE;
  const length = footprintOf(a).length - 2 * TOLERANCE;
  const theirs = footprintOf(b);
  const { x, y } = seenFrom(a.pose, b.pose);
  const turn = b.pose.heading - a.pose.heading;
  const sin = sinOf(turn);
  const cos = cosOf(turn);
  const across = Math.abs(sin);
  const along = Math.abs(cos);
  return Math.max(
    Math.abs(x) - (width + theirs.width * along + theirs.length * across) / 2,
    Math.abs(y) - (length + theirs.width * across + theirs.length * along) / 2,
    Math.abs(x * cos - y * sin) - (theirs.width + width * along + length * across) / 2,
    Math.abs(x * sin + y * cos) - (theirs.length + width * across + length * along) / 2,
  );
}

/** Whether a guide of one standard base overlaps another, or one of that one's guides. */
function guidesReach(own: Placed, other: Placed): boolean {
  const { width, length } = footprintOf(other);
  const ahead = footprintOf(own).length / 2 + GUIDE.beyondEdge;
  const centre = seenFrom(other.pose, own.pose);
  const turn = own.pose.heading - other.pose.heading;
  const sin = sinOf(turn);
  const cos = cosOf(turn);
  for (const corner of UNIT_CORNERS) {
    // The other base is symmetrical, so each guide is folded into its front right quarter.
    const x = Math.abs(centre.x + corner.x * GUIDE.offCentre * cos + corner.y * ahead * sin);
    const y = Math.abs(centre.y - corner.x * GUIDE.offCentre * sin + corner.y * ahead * cos);
    const toBase = lengthOf(Math.max(0, x - width / 2), Math.max(0, y - length / 2));
    const toGuide = lengthOf(x - GUIDE.offCentre, y - length / 2 - GUIDE.beyondEdge) - GUIDE.radius;
    if (Math.min(toBase, toGuide) < GUIDE.radius - TOLERANCE) return true;
  }
  return false;
}

/** Two bases with guides are the common case, and are worked out without their outlines. */
function standardBasesOverlap(a: Placed, b: Placed): boolean {
  const clearance = clearanceOf(a, b);
  if (clearance < 0) return true;
  return clearance < 2 * GUIDE_REACH && (guidesReach(a, b) || guidesReach(b, a));
}

export function basesOverlap(a: Placed, b: Placed): boolean {
  if (distanceBetween(a.pose, b.pose) > reachOf(a) + reachOf(b)) return false;
  if (!a.footprint && !b.footprint) return standardBasesOverlap(a, b);
  return overlapsOutline(a, outlineOf(b)) || guideOverlaps(guidesOf(b), outlineOf(a));
}

const CONTACT: Millimetres = 0.05;

/** Whether two bases, guides included, rest against each other. */
export const basesMeet = (a: Placed, b: Placed): boolean =>
  [CONTACT, -CONTACT].some(
    (gap) =>
      basesOverlap(movedTo(a, shifted(a.pose, gap, 0)), b) || basesOverlap(movedTo(a, shifted(a.pose, 0, gap)), b),
  );

export type Edge = 'left' | 'right' | 'bottom' | 'top';

/** By how far the nearest corner, and the centre of the nearest guide, are inside an edge. */
const sticksOut = (corner: Millimetres, guide: Millimetres): boolean =>
  corner < -TOLERANCE || guide < GUIDE.radius - TOLERANCE;

/** The edges of the play area that any part of the base, guides included, sticks out over. */
export function edgesCrossed(placed: Placed, { width, height }: Area): Edge[] {
  const { x, y } = placed.pose;
  if (Math.min(x, y, width - x, height - y) > reachOf(placed)) return [];
  const base = boundsOf(outlineOf(placed));
  const guides = boundsOf(guidesOf(placed));
  const edges: Edge[] = [];
  if (sticksOut(base.left, guides.left)) edges.push('left');
  if (sticksOut(width - base.right, width - guides.right)) edges.push('right');
  if (sticksOut(base.bottom, guides.bottom)) edges.push('bottom');
  if (sticksOut(height - base.top, height - guides.top)) edges.push('top');
  return edges;
}
