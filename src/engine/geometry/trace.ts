// A move as a front end draws it, to a tenth of a millimetre.
import { footprintOf, isHuge, type Placed } from './base.js';
import { shiftAlong } from './flight.js';
import type { Maneuver } from './maneuver.js';
import type { Outline } from './outline.js';
import { type Degrees, FAR, type Millimetres, placedOn, type Point, type Pose, roundTo, tidyPose } from './pose.js';
import { centreLineOf } from './template.js';

const STRIDE: Millimetres = 25;
/** Of a curved template's corners, every third stays within half a millimetre of the true edge. */
const CORNERS_TO_ONE = 3;

/** Where the base is, as seen from its start, when it has come so far `along`. */
interface Stride {
  at: Point;
  along: Millimetres;
  turn: Degrees;
}

/** By the maneuver's id, for each length of base and template, of which there are few. */
const STRIDES = new Map<string, { length: Millimetres; shape: string; strides: Stride[] }[]>();

function stridesOf(length: Millimetres, maneuver: Maneuver): Stride[] {
  const { id, shape } = maneuver;
  const known = STRIDES.get(id) ?? [];
  const found = known.find((entry) => entry.length === length && entry.shape === shape);
  if (found) return found.strides;
  const distance = length + centreLineOf(maneuver).length;
  const count = Math.ceil(distance / STRIDE);
  const strides = Array.from({ length: count }, (_, index) => {
    const along = (distance * (index + 1)) / count - length;
    const { right: x, forward: y, turn } = shiftAlong(length, maneuver, along);
    return { at: { x, y }, along, turn };
  });
  STRIDES.set(id, [...known, { length, shape, strides }]);
  return strides;
}

/**
 * The poses between a maneuver's start and its end, which is `along` the template if the ship backed off. A ship that
 * turns about at the end first stands there unturned.
 */
export function posesBetween(ship: Placed, maneuver: Maneuver, along?: Millimetres): Pose[] {
  if (maneuver.speed === 0 || isHuge(ship.base)) return [];
  const turnsAbout = along === undefined && maneuver.finalTurn > 0;
  if (maneuver.shape === 'straight' && !turnsAbout) return [];
  const strides = stridesOf(footprintOf(ship).length, maneuver);
  const poses: Pose[] = [];
  strides.forEach(({ at, turn, along: reached }, index) => {
    const isLast = index === strides.length - 1;
    if (isLast ? !turnsAbout : maneuver.shape === 'straight' || reached >= (along ?? FAR)) return;
    const { x, y } = placedOn(ship.pose, at.x, at.y);
    poses.push(tidyPose({ x, y, heading: ship.pose.heading + turn }, 10));
  });
  return poses;
}

/** An outline of `templateOutline`, which runs up one edge and down the other. */
export function thinned(template: Outline): Point[] {
  const edge = template.length / 2;
  const isKept = (index: number): boolean => index % CORNERS_TO_ONE === 0 || index === edge - 1;
  const corners: Point[] = [];
  template.forEach(({ x, y }, index) => {
    if (isKept(index < edge ? index : template.length - 1 - index))
      corners.push({ x: roundTo(x, 10), y: roundTo(y, 10) });
  });
  return corners;
}
