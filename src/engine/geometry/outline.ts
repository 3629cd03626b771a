import { type BoundingBox, boundsMeet, boundsOf, isInBounds, passesBy } from './bounds.js';
import { distanceBetween, FAR, type Millimetres, type Point, roundTo, TOLERANCE } from './pose.js';

/** A simple polygon, convex or not. */
export type Outline = readonly Point[];

export interface Segment {
  from: Point;
  to: Point;
}

/** The side of a line on which `x * point.x + y * point.y + offset` is not negative; (x, y) has length 1. */
export interface HalfPlane {
  x: number;
  y: number;
  offset: Millimetres;
}

const ORIGIN: Point = { x: 0, y: 0 };

/** Where the edge that ends at the first corner begins. Edges are walked in plain loops, as most time is spent there. */
const lastOf = (outline: Outline): Point => outline[outline.length - 1] ?? ORIGIN;

export function rectangle(width: Millimetres, length: Millimetres, centre: Point = ORIGIN): Point[] {
  const left = centre.x - width / 2;
  const right = centre.x + width / 2;
  const back = centre.y - length / 2;
  const front = centre.y + length / 2;
  return [
    { x: left, y: front },
    { x: right, y: front },
    { x: right, y: back },
    { x: left, y: back },
  ];
}

export function disc(radius: Millimetres): Point[] {
  const corners = 32;
  return Array.from({ length: corners }, (_, index) => {
    const angle = (2 * Math.PI * index) / corners;
    return { x: radius * Math.sin(angle), y: radius * Math.cos(angle) };
  });
}

/** To a hundredth of a millimetre: enough to draw, and a third of the size to send. */
export const forDrawing = (outline: Outline): Point[] =>
  outline.map(({ x, y }) => ({ x: roundTo(x, 100), y: roundTo(y, 100) }));

export function contains(outline: Outline, { x, y }: Point): boolean {
  let inside = false;
  let a = lastOf(outline);
  for (const b of outline) {
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

const isLeftOf = (a: Point, b: Point, point: Point): boolean =>
  (b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x);

function edgeCrosses(outline: Outline, a: Point, b: Point): boolean {
  let c = lastOf(outline);
  for (const d of outline) {
    if (isLeftOf(a, b, c) !== isLeftOf(a, b, d) && isLeftOf(c, d, a) !== isLeftOf(c, d, b)) return true;
    c = d;
  }
  return false;
}

export const crosses = ({ from, to }: Segment, outline: Outline): boolean =>
  edgeCrosses(outline, from, to) || contains(outline, from);

function holdsCornerOf(outline: Outline, around: BoundingBox, other: Outline): boolean {
  for (const corner of other) if (isInBounds(around, corner) && contains(outline, corner)) return true;
  return false;
}

export function intersects(a: Outline, b: Outline, aroundB = boundsOf(b)): boolean {
  const aroundA = boundsOf(a);
  if (!boundsMeet(aroundA, aroundB)) return false;
  let from = lastOf(a);
  for (const to of a) {
    if (!passesBy(aroundB, from, to) && edgeCrosses(b, from, to)) return true;
    from = to;
  }
  return holdsCornerOf(a, aroundA, b) || holdsCornerOf(b, aroundB, a);
}

/** How far along the edge, from 0 to 1 or beyond, the point lies. */
function shareAlong(a: Point, b: Point, point: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
}

const stoppingAt = (from: number, to: number, share: number): number =>
  share <= 0 ? from : share >= 1 ? to : from + share * (to - from);

function nearestOnEdge(a: Point, b: Point, point: Point): Point {
  const share = shareAlong(a, b, point);
  return { x: stoppingAt(a.x, b.x, share), y: stoppingAt(a.y, b.y, share) };
}

function squaredDistanceToEdge(a: Point, b: Point, point: Point): number {
  const share = shareAlong(a, b, point);
  const x = point.x - stoppingAt(a.x, b.x, share);
  const y = point.y - stoppingAt(a.y, b.y, share);
  return x * x + y * y;
}

/** From a point to the outline's border, from inside or out. */
export function distanceToBorder(outline: Outline, point: Point): Millimetres {
  let leastSquared = FAR;
  let a = lastOf(outline);
  for (const b of outline) {
    leastSquared = Math.min(leastSquared, squaredDistanceToEdge(a, b, point));
    a = b;
  }
  return Math.sqrt(leastSquared);
}

/** From the corners of either outline to the border of the other. */
function nearestApproach(a: Outline, b: Outline): Millimetres {
  let least = FAR;
  for (const corner of a) least = Math.min(least, distanceToBorder(b, corner));
  for (const corner of b) least = Math.min(least, distanceToBorder(a, corner));
  return least;
}

export const gapBetween = (a: Outline, b: Outline): Millimetres => (intersects(a, b) ? 0 : nearestApproach(a, b));

/** Whether `gapBetween` is at most `gap`. Corners that are plainly too far are not measured. */
export function isWithin(a: Outline, b: Outline, gap: Millimetres): boolean {
  const reaches = (corners: Outline, other: Outline): boolean => {
    const around = boundsOf(other);
    return corners.some((corner) => isInBounds(around, corner, gap + 1) && distanceToBorder(other, corner) <= gap);
  };
  return reaches(a, b) || reaches(b, a) || intersects(a, b);
}

/** From each corner to each edge that is within `reach` of it. */
function segmentsWithin(reach: Millimetres, corners: Outline, outline: Outline): Segment[] {
  const segments: Segment[] = [];
  for (const from of corners) {
    let a = lastOf(outline);
    for (const b of outline) {
      if (squaredDistanceToEdge(a, b, from) <= reach * reach) segments.push({ from, to: nearestOnEdge(a, b, from) });
      a = b;
    }
  }
  return segments;
}

/** The shortest segment from one convex outline to another; between parallel edges, one for every half millimetre. */
export function shortestSegments(a: Outline, b: Outline): Segment[] {
  const reach = nearestApproach(a, b) + TOLERANCE;
  const tied = segmentsWithin(reach, a, b);
  for (const { from, to } of segmentsWithin(reach, b, a)) tied.push({ from: to, to: from });
  const farthestFrom = (start: Segment): Segment =>
    tied.reduce((far, next) =>
      distanceBetween(start.from, next.from) > distanceBetween(start.from, far.from) ? next : far,
    );
  if (!tied[0]) return [];
  const first = farthestFrom(tied[0]);
  const last = farthestFrom(first);
  const steps = Math.floor(distanceBetween(first.from, last.from) * 2);
  const between = (p: Point, q: Point, share: number): Point => ({
    x: p.x + (q.x - p.x) * share,
    y: p.y + (q.y - p.y) * share,
  });
  const segments: Segment[] = [];
  for (let step = 0; step <= steps; step++) {
    const share = step / (steps || 1);
    segments.push({ from: between(first.from, last.from, share), to: between(first.to, last.to, share) });
  }
  return segments;
}

export const depthIn = (plane: HalfPlane, { x, y }: Point): Millimetres =>
  plane.x * x + plane.y * y + plane.offset + TOLERANCE;

function clipTo(outline: Outline, plane: HalfPlane): Outline {
  if (outline.every((corner) => depthIn(plane, corner) >= 0)) return outline;
  const kept: Point[] = [];
  let a = lastOf(outline);
  for (const b of outline) {
    const depthOfA = depthIn(plane, a);
    const depthOfB = depthIn(plane, b);
    if (depthOfA >= 0 !== depthOfB >= 0) {
      const share = depthOfA / (depthOfA - depthOfB);
      kept.push({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
    }
    if (depthOfB >= 0) kept.push(b);
    a = b;
  }
  return kept;
}

/** The part of a convex outline that lies in every half-plane; empty if none does. */
export const clip = (outline: Outline, planes: readonly HalfPlane[]): Outline => planes.reduce(clipTo, outline);

/** The smallest convex outline around the points. */
export function convexHull(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const chain = (run: readonly Point[]): Point[] => {
    const kept: Point[] = [];
    for (const point of run) {
      for (let [a, b] = kept.slice(-2); a && b && !isLeftOf(a, b, point); [a, b] = kept.slice(-2)) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  return [...chain(sorted), ...chain(sorted.toReversed())];
}
