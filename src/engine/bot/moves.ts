import type { DialEntry, Difficulty } from '../catalog/index.js';
import {
  footprintOf,
  isHuge,
  type Maneuver,
  type ManeuverId,
  maneuverOf,
  type Millimetres,
  type Placed,
  type Point,
  type Pose,
  poseAfter,
  radians,
} from '../geometry/index.js';
import type { Region } from '../play/index.js';

// Looking ahead tries thousands of poses, so this is the referee's geometry cut down to boxes and cached offsets.

/** A pose, with the direction that it faces worked out. */
export interface Spot extends Pose {
  sin: number;
  cos: number;
}

/** The size of a base, without a pose. */
export interface Box extends Omit<Placed, 'pose'> {
  halfWidth: Millimetres;
  halfLength: Millimetres;
}

export interface Move {
  maneuver: Maneuver;
  difficulty: Difficulty;
  /** Where it ends, from the origin. */
  end: Spot;
}

/** Guides stick out this far, and a millimetre is added to be safe. */
const GUIDES: Millimetres = 3.7;
const ORIGIN: Pose = { x: 0, y: 0, heading: 0 };

export const spotAt = ({ x, y, heading }: Pose): Spot => ({
  x,
  y,
  heading,
  sin: Math.sin(radians(heading)),
  cos: Math.cos(radians(heading)),
});

export function boxOf({ base, footprint }: Omit<Placed, 'pose'>): Box {
  const { width, length } = footprintOf({ base, footprint });
  return { base, footprint, halfWidth: width / 2, halfLength: length / 2 };
}

const ENDS = new Map<string, Spot>();

export function moveOf({ base, footprint, halfLength }: Box, id: ManeuverId, difficulty: Difficulty): Move {
  const maneuver = maneuverOf(id);
  const key = `${halfLength} ${id}`;
  let end = ENDS.get(key);
  if (!end) ENDS.set(key, (end = spotAt(poseAfter({ base, footprint, pose: ORIGIN }, maneuver))));
  return { maneuver, difficulty, end };
}

/** The shortest first, since those are the likeliest ways out of a corner. */
export const movesOf = (box: Box, dial: readonly DialEntry[]): Move[] =>
  dial.map(({ maneuver, difficulty }) => moveOf(box, maneuver, difficulty)).sort((a, b) => a.end.y - b.end.y);

export const advance = (from: Spot, by: Spot): Spot => ({
  x: from.x + by.x * from.cos + by.y * from.sin,
  y: from.y - by.x * from.sin + by.y * from.cos,
  heading: (from.heading + by.heading) % 360,
  sin: from.sin * by.cos + from.cos * by.sin,
  cos: from.cos * by.cos - from.sin * by.sin,
});

/** About where a ship is when it has gone this share of the way. */
export function partway(from: Spot, { end, maneuver: { shape, side } }: Move, share: number): Spot {
  const angle = { straight: 0, bank: 45, turn: 90 }[shape];
  const corner = shape === 'bank' ? end.y - Math.sign(end.y) * Math.abs(end.x) : shape === 'turn' ? end.y : end.y / 2;
  const y = 2 * share * (1 - share) * corner + share * share * end.y;
  return advance(from, spotAt({ x: share * share * end.x, y, heading: 360 + share * angle * side }));
}

export const stressAfter = (stress: number, { difficulty }: Move): number =>
  difficulty === 'red' ? stress + 1 : difficulty === 'green' ? Math.max(0, stress - 1) : stress;

export const isFlyable = ({ difficulty }: Move, stress: number): boolean => difficulty !== 'red' || stress === 0;

/** How far the base stretches from its centre in a direction. */
export const extentOf = ({ halfWidth, halfLength }: Box, { sin, cos }: Spot, x: number, y: number): Millimetres =>
  halfWidth * Math.abs(x * cos - y * sin) + halfLength * Math.abs(x * sin + y * cos);

/** From the base to the nearest side of the region; negative once it is over. */
export function roomAt(box: Box, spot: Spot, { left, right, bottom, top }: Region): Millimetres {
  const across = Math.min(spot.x - left, right - spot.x) - extentOf(box, spot, 1, 0) - GUIDES * Math.abs(spot.sin);
  const along = Math.min(spot.y - bottom, top - spot.y) - extentOf(box, spot, 0, 1) - GUIDES * Math.abs(spot.cos);
  return Math.min(across, along);
}

/** Whether two bases come within `margin` of each other. */
export function collide(a: Box, at: Spot, b: Box, there: Spot, margin: Millimetres = 2): boolean {
  const dx = there.x - at.x;
  const dy = there.y - at.y;
  const apart = (x: number, y: number): boolean =>
    Math.abs(dx * x + dy * y) > extentOf(a, at, x, y) + extentOf(b, there, x, y) + margin;
  return !(
    apart(at.sin, at.cos) ||
    apart(at.cos, -at.sin) ||
    apart(there.sin, there.cos) ||
    apart(there.cos, -there.sin)
  );
}

/** The cosine of the angle between a heading and the way to a point: 1 dead ahead, -1 dead astern. */
export function facing(from: Spot, { x, y }: Point): number {
  const dx = x - from.x;
  const dy = y - from.y;
  return (dx * from.sin + dy * from.cos) / (Math.sqrt(dx * dx + dy * dy) || 1);
}

export interface Flyer {
  box: Box;
  moves: readonly Move[];
  table: Region;
  /** Where it has to stay. */
  bounds: Region;
}

const ROUNDS_AHEAD = 4;
/** The banks that take a huge ship full circle. */
const FULL_CIRCLE = 12;

function canGoOn(flyer: Flyer, from: Spot, stress: number, rounds: number): boolean {
  if (rounds === 0) return true;
  return flyer.moves.some((move) => {
    if (!isFlyable(move, stress)) return false;
    const to = advance(from, move.end);
    return roomAt(flyer.box, to, flyer.bounds) >= 0 && canGoOn(flyer, to, stressAfter(stress, move), rounds - 1);
  });
}

/** A huge ship takes so long to turn that it is safe only where it has the room to circle. */
function circlingRisk({ box, moves, bounds }: Flyer, from: Spot): number {
  const flown = [-1, 1].map((side) => {
    const bank = moves.find(({ maneuver }) => maneuver.side === side);
    let banks = 0;
    for (let spot = from; bank && banks < FULL_CIRCLE; banks++) {
      spot = advance(spot, bank.end);
      if (roomAt(box, spot, bounds) < 0) break;
    }
    return banks;
  });
  return 1 - Math.max(...flown) / FULL_CIRCLE;
}

/** How surely a ship that stands here must fly out of its bounds: 0 if it can stay in, and more the sooner it cannot. */
export function riskOfLeaving(flyer: Flyer, from: Spot, stress: number): number {
  if (flyer.moves.length === 0) return 0;
  if (isHuge(flyer.box.base)) return circlingRisk(flyer, from);
  let rounds = ROUNDS_AHEAD;
  while (!canGoOn(flyer, from, stress, rounds)) rounds--;
  return rounds === ROUNDS_AHEAD ? 0 : 0.9 - rounds / 10;
}
