import { type Base, basesOverlap, clearanceOf, footprintOf, isHuge, movedTo, type Placed, reachOf } from './base.js';
import { type Maneuver, type ManeuverId, maneuverOf, MANEUVERS, parseManeuver } from './maneuver.js';
import {
  type Degrees,
  degrees,
  distanceBetween,
  type Millimetres,
  placedOn,
  type Point,
  type Pose,
  shifted,
} from './pose.js';
import { type Interval, legalIntervals } from './slide.js';
import { centreLineOf, chordEnd, pointOn, STRAIGHT_PER_SPEED, TEMPLATE_WIDTH, templateOutline } from './template.js';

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
const FINAL_TURN: Partial<Record<Maneuver['kind'], Degrees>> = { koiogran: 180, segnor: 180, tallon: 90 };
const BACK_OFF_STEP: Millimetres = 0.5;
/** No corner of a base goes more than this many times as far as the base goes along a template. */
export const SWING = 4;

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

/** For the two usual lengths of base, worked out once. */
const FULL_SHIFTS = new Map(
  (['small', 'large'] as const).map((base) => {
    const { length } = footprintOf({ base });
    return [length, new Map(MANEUVERS.map((each) => [each, shiftAlong(length, each, centreLineOf(each).length)]))];
  }),
);

/** Without `along`, at the template's end. */
export function poseAlong(ship: Placed, maneuver: Maneuver, along?: Millimetres): Pose {
  const { length } = footprintOf(ship);
  const known = along === undefined ? FULL_SHIFTS.get(length)?.get(maneuver) : undefined;
  const { right, forward, turn } = known ?? shiftAlong(length, maneuver, along ?? centreLineOf(maneuver).length);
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
  const turn = FINAL_TURN[maneuver.kind];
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
  return local.map(({ x, y }) => placedOn(ship.pose, { x: x * (maneuver.side || 1), y: ahead * (start + y) }));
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
function certainlyBlocked(ship: Placed, other: Placed, { shape }: Maneuver): Millimetres {
  if (ship.footprint || other.footprint) return 0;
  return -clearanceOf(ship, other) / (shape === 'straight' ? 1.01 : SWING);
}

/** Flies a maneuver, backing off along the template to the first clear position if its end is taken. */
export function fly<T extends Placed>(ship: Placed, maneuver: Maneuver, others: readonly T[], slide = 0): Flight<T> {
  const end = poseAfter(ship, maneuver, slide);
  const { length } = centreLineOf(maneuver);
  const within = length + footprintOf(ship).length + reachOf(ship) + TEMPLATE_WIDTH;
  const near = others.filter((other) => distanceBetween(ship.pose, other.pose) < within + reachOf(other));
  const blockers = (placed: Placed): T[] => near.filter((other) => basesOverlap(placed, other));
  let touching = blockers(movedTo(ship, end));
  if (maneuver.speed === 0 || touching.length === 0) {
    return { pose: end, template: templateFor(ship, maneuver), overlapped: false, touching: [] };
  }

  const huge = isHuge(ship.base);
  const at = (along: Millimetres): Placed =>
    movedTo(ship, huge ? shifted(end, 0, along - length) : poseAlong(ship, maneuver, along));
  const start = huge ? length - distanceBetween(ship.pose, end) : -footprintOf(ship).length;
  // Clear and blocked stretches alternate, so step back to the first clear one before bisecting. Steps that cannot
  // be clear are not tried.
  let blocked = length;
  let clear = length;
  for (;;) {
    const placed = at(clear);
    const found = blockers(placed);
    if (!found[0]) break;
    touching = found;
    if (clear <= start) return { pose: ship.pose, template: [], along: start, overlapped: true, touching };
    let stride = certainlyBlocked(placed, found[0], maneuver);
    do {
      blocked = clear;
      clear = Math.max(start, clear - BACK_OFF_STEP);
      stride -= BACK_OFF_STEP;
    } while (stride > BACK_OFF_STEP);
  }
  while (blocked - clear > 1e-5) {
    const middle = (blocked + clear) / 2;
    const placed = at(middle);
    if (near.some((other) => basesOverlap(placed, other))) blocked = middle;
    else clear = middle;
  }
  const resting = blockers(at(blocked + 1e-4));
  return {
    pose: at(clear).pose,
    template: templateFor(ship, maneuver, clear),
    along: clear,
    overlapped: true,
    touching: resting.length > 0 ? resting : touching,
  };
}
