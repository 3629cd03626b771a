import {
  type Base,
  basesOverlap,
  clearanceOf,
  type Footprint,
  footprintOf,
  isHuge,
  movedTo,
  type Placed,
  reachOf,
} from './base.js';
import { type Maneuver, type ManeuverId, maneuverOf, MANEUVERS, parseManeuver } from './maneuver.js';
import {
  type Degrees,
  degrees,
  distanceBetween,
  lengthOf,
  type Millimetres,
  placedOn,
  type Point,
  type Pose,
  shifted,
} from './pose.js';
import { type Interval, legalIntervals } from './slide.js';
import {
  type CentreLine,
  centreLineOf,
  chordEnd,
  pointOn,
  STRAIGHT_PER_SPEED,
  TEMPLATE_WIDTH,
  templateOutline,
} from './template.js';

/** Where a maneuver leaves a ship, once other ships have had their say. */
export interface Flight<T> {
  pose: Pose;
  /** The stretch of template that was travelled. */
  template: Point[];
  /** How far along the template the ship's trailing edge got, if it backed off. */
  along?: Millimetres;
  overlapped: boolean;
  /** The ships that it came to rest against. */
  touching: T[];
}

/** Right and forward travel of a huge ship's right bank, by speed. It turns 30 degrees. */
const HUGE_BANKS: Partial<Record<Base, [Millimetres, Millimetres][]>> = {
  'huge-short': [
    [16.3, 65.8],
    [19.5, 110.1],
  ],
  'huge-long': [
    [8.8, 67.6],
    [11.7, 112.2],
  ],
};
const BACK_OFF_STEP: Millimetres = 0.5;

/** No corner of the base goes more than this many times as far as the base goes along the template. */
export function swingOf({ width, length }: Footprint, { radius }: CentreLine): number {
  return radius === 0 ? 1.01 : 1.01 + lengthOf(width / 2, length) / radius;
}

export function hasTemplate(base: Base, id: string): boolean {
  const maneuver = parseManeuver(id);
  if (!maneuver || !isHuge(base)) return maneuver !== undefined;
  return (maneuver.kind === 'straight' && maneuver.speed <= 4) || (maneuver.kind === 'bank' && maneuver.speed <= 2);
}

/** A move as `shifted` takes it. */
interface Shift {
  right: Millimetres;
  forward: Millimetres;
  turn: Degrees;
}

/** Puts the middle of a base's trailing edge `along` the template, and that of its leading edge on it too. */
export function shiftAlong(length: Millimetres, maneuver: Maneuver, along: Millimetres): Shift {
  const line = centreLineOf(maneuver);
  const tail = pointOn(line, along);
  const nose = chordEnd(line, along, length);
  const ahead = maneuver.reverse ? -1 : 1;
  return {
    right: (maneuver.side * (tail.x + nose.x)) / 2,
    forward: (ahead * (length + tail.y + nose.y)) / 2,
    turn: ahead * maneuver.side * degrees(Math.atan2(nose.x - tail.x, nose.y - tail.y)),
  };
}

const fullShifts = (base: Base): Map<Maneuver, Shift> =>
  new Map(MANEUVERS.map((each) => [each, shiftAlong(footprintOf({ base }).length, each, centreLineOf(each).length)]));

/** For the two usual bases, worked out once. */
const [SMALL_SHIFTS, LARGE_SHIFTS] = [fullShifts('small'), fullShifts('large')];

function knownShift({ base, footprint }: Placed, maneuver: Maneuver): Shift | undefined {
  if (footprint || isHuge(base)) return undefined;
  return (base === 'small' ? SMALL_SHIFTS : LARGE_SHIFTS).get(maneuver);
}

/** Without `along`, at the template's end. */
export function poseAlong(ship: Placed, maneuver: Maneuver, along?: Millimetres): Pose {
  const known = along === undefined ? knownShift(ship, maneuver) : undefined;
  const { right, forward, turn } =
    known ?? shiftAlong(footprintOf(ship).length, maneuver, along ?? centreLineOf(maneuver).length);
  return shifted(ship.pose, right, forward, turn);
}

function hugeEndPose({ base, pose }: Placed, { kind, speed, side, id }: Maneuver): Pose {
  if (kind === 'straight') return shifted(pose, 0, STRAIGHT_PER_SPEED * speed);
  const bank = kind === 'bank' ? HUGE_BANKS[base]?.[speed - 1] : undefined;
  if (!bank) throw new Error(`A huge ship cannot fly ${id}`);
  return shifted(pose, side * bank[0], bank[1], side * 30);
}

/** Where the maneuver ends on an empty table. `slide` is a Tallon roll's shift along its final heading. */
export function poseAfter(ship: Placed, maneuver: Maneuver, slide: Millimetres = 0): Pose {
  if (maneuver.speed === 0) return ship.pose;
  if (isHuge(ship.base)) return hugeEndPose(ship, maneuver);
  const end = poseAlong(ship, maneuver);
  const turn = maneuver.finalTurn;
  return turn ? shifted(shifted(end, 0, 0, turn * (maneuver.side || 1)), 0, slide) : end;
}

/** Most ships get to the template's end. */
const WHOLE_TEMPLATES = new Map(MANEUVERS.map((each) => [each, templateOutline(centreLineOf(each))]));

/** The template as laid against the ship's guides. A huge ship's never meets anything, so it has none. */
export function templateFor(ship: Placed, maneuver: Maneuver, along?: Millimetres): Point[] {
  if (isHuge(ship.base)) return [];
  const start = footprintOf(ship).length / 2;
  const ahead = maneuver.reverse ? -1 : 1;
  const known = along === undefined ? WHOLE_TEMPLATES.get(maneuver) : undefined;
  const local = known ?? templateOutline(centreLineOf(maneuver), along);
  return local.map(({ x, y }) => placedOn(ship.pose, x * (maneuver.side || 1), ahead * (start + y)));
}

export const endPose = (base: Base, pose: Pose, maneuver: ManeuverId, slide: Millimetres = 0): Pose =>
  poseAfter({ base, pose }, maneuverOf(maneuver), slide);

export const maneuverTemplate = (base: Base, pose: Pose, maneuver: ManeuverId): Point[] =>
  templateFor({ base, pose }, maneuverOf(maneuver));

/** The slides of a Tallon roll that end clear of other ships. */
export function tallonSlides(ship: Placed, maneuver: Maneuver, others: readonly Placed[]): Interval[] {
  const end = poseAfter(ship, maneuver);
  return legalIntervals((footprintOf(ship).length - TEMPLATE_WIDTH) / 2, (slide) => {
    const placed = movedTo(ship, shifted(end, 0, slide));
    return !others.some((other) => basesOverlap(placed, other));
  });
}

/** How far the ship could back along its template and certainly still overlap the other. */
const certainlyBlocked = (ship: Placed, other: Placed, line: CentreLine): Millimetres =>
  ship.footprint || other.footprint ? 0 : -clearanceOf(ship, other) / swingOf(footprintOf(ship), line);

const blockerOf = <T extends Placed>(ship: Placed, others: readonly T[]): T | undefined =>
  others.find((other) => basesOverlap(ship, other));

/** Clear and blocked stretches alternate, so this steps back to the first clear one before it bisects. */
function backOff<T extends Placed>(ship: Placed, maneuver: Maneuver, end: Pose, others: readonly T[]): Flight<T> {
  const line = centreLineOf(maneuver);
  const huge = isHuge(ship.base);
  const at = (along: Millimetres): Placed =>
    movedTo(ship, huge ? shifted(end, 0, along - line.length) : poseAlong(ship, maneuver, along));
  const blockers = (placed: Placed): T[] => others.filter((other) => basesOverlap(placed, other));
  const start = huge ? line.length - distanceBetween(ship.pose, end) : -footprintOf(ship).length;
  let blocked = line.length;
  let clear = line.length;
  let lastBlocked = movedTo(ship, end);
  for (;;) {
    const placed = at(clear);
    const blocker = blockerOf(placed, others);
    if (!blocker) break;
    if (clear <= start)
      return { pose: ship.pose, template: [], along: start, overlapped: true, touching: blockers(placed) };
    lastBlocked = placed;
    // Steps that cannot be clear are not tried.
    let stride = certainlyBlocked(placed, blocker, line);
    do {
      blocked = clear;
      clear = Math.max(start, clear - BACK_OFF_STEP);
      stride -= BACK_OFF_STEP;
    } while (stride > BACK_OFF_STEP);
  }
  while (blocked - clear > 1e-5) {
    const middle = (blocked + clear) / 2;
    if (blockerOf(at(middle), others)) blocked = middle;
    else clear = middle;
  }
  const resting = blockers(at(blocked + 1e-4));
  return {
    pose: at(clear).pose,
    template: templateFor(ship, maneuver, clear),
    along: clear,
    overlapped: true,
    touching: resting.length > 0 ? resting : blockers(lastBlocked),
  };
}

/** Flies a maneuver, backing off along the template to the first clear position if its end is taken. */
export function fly<T extends Placed>(ship: Placed, maneuver: Maneuver, others: readonly T[], slide = 0): Flight<T> {
  const end = poseAfter(ship, maneuver, slide);
  const within = centreLineOf(maneuver).length + footprintOf(ship).length + reachOf(ship) + TEMPLATE_WIDTH;
  const near = others.filter((other) => distanceBetween(ship.pose, other.pose) < within + reachOf(other));
  if (maneuver.speed > 0 && blockerOf(movedTo(ship, end), near)) return backOff(ship, maneuver, end, near);
  return { pose: end, template: templateFor(ship, maneuver), along: undefined, overlapped: false, touching: [] };
}
