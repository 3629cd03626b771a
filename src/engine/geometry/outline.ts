import { boundsMeet, boundsOf, isInBounds, passesBy } from './bounds.js';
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

export function intersects(a: Outline, b: Outline): boolean {
  const aroundA = boundsOf(a);
  const aroundB = boundsOf(b);
  if (!boundsMeet(aroundA, aroundB)) return false;
  let from = lastOf(a);
  for (const to of a) {
    if (!passesBy(aroundB, from, to) && edgeCrosses(b, from, to)) return true;
    from = to;
  }
  return (
    b.some((corner) => isInBounds(aroundA, corner) && contains(a, corner)) ||
    a.some((corner) => isInBounds(aroundB, corner) && contains(b, corner))
  );
}

function nearestOnEdge(a: Point, b: Point, point: Point): Point {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  return {
    x: along <= 0 ? a.x : along >= 1 ? b.x : a.x + along * dx,
    y: along <= 0 ? a.y : along >= 1 ? b.y : a.y + along * dy,
  };
}

/** From a point to the outline's border, from inside or out. */
export function distanceToBorder(outline: Outline, point: Point): Millimetres {
  let leastSquared = FAR;
  let a = lastOf(outline);
  for (const b of outline) {
    const { x, y } = nearestOnEdge(a, b, point);
    leastSquared = Math.min(leastSquared, (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y));
    a = b;
  }
  return Math.sqrt(leastSquared);
}

export function gapBetween(a: Outline, b: Outline): Millimetres {
  if (intersects(a, b)) return 0;
  let least = FAR;
  for (const corner of a) least = Math.min(least, distanceToBorder(b, corner));
  for (const corner of b) least = Math.min(least, distanceToBorder(a, corner));
  return least;
}

/** Whether `gapBetween` is at most `gap`. Corners that are plainly too far are not measured. */
export function isWithin(a: Outline, b: Outline, gap: Millimetres): boolean {
  const reaches = (corners: Outline, other: Outline): boolean => {
    const around = boundsOf(other);
    return corners.some((corner) => isInBounds(around, corner, gap + 1) && distanceToBorder(other, corner) <= gap);
  };
  return reaches(a, b) || reaches(b, a) || intersects(a, b);
}

const nearestOnEdgeOf = (outline: Outline, edge: number, point: Point): Point =>
  nearestOnEdge((edge > 0 && outline[edge - 1]) || lastOf(outline), outline[edge] ?? point, point);

/** The shortest segment from one convex outline to another; between parallel edges, one for every half millimetre. */
export function shortestSegments(a: Outline, b: Outline): Segment[] {
  let least = FAR;
  let tied: Segment[] = [];
  const weigh = (from: Point, to: Point): void => {
    const length = distanceBetween(from, to);
    if (length < least - TOLERANCE) tied = [];
    if (length <= least + TOLERANCE) tied.push({ from, to });
    least = Math.min(least, length);
  };
  for (const from of a) for (let edge = 0; edge < b.length; edge++) weigh(from, nearestOnEdgeOf(b, edge, from));
  for (const to of b) for (let edge = 0; edge < a.length; edge++) weigh(nearestOnEdgeOf(a, edge, to), to);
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
