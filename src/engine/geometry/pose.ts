/** @format double */
export type Millimetres = number;
/** @format double */
export type Degrees = number;

/** Millimetres from the bottom-left corner of the play area: x to the right, y up. */
export interface Point {
  x: Millimetres;
  y: Millimetres;
}

/** The centre of a base or token in millimetres, and its heading in degrees clockwise from +y. */
export interface Pose {
  x: Millimetres;
  y: Millimetres;
  heading: Degrees;
}

export interface Area {
  width: Millimetres;
  height: Millimetres;
}

/** Ships in formation produce exact ties all the time; contact, range lines and arc lines all allow this much. */
export const TOLERANCE: Millimetres = 1e-6;

/** `Infinity` is a global, and so slow to read in a sandbox such as Jest's. */
export const FAR: Millimetres = Infinity;

export const radians = (angle: Degrees): number => (angle * Math.PI) / 180;
export const degrees = (angle: number): Degrees => (angle * 180) / Math.PI;

/** Angles, each with its sine and cosine. A table has few headings, and each is measured from hundreds of times. */
const KNOWN_ANGLES = new Float64Array(3 * 512).fill(NaN);

function placeOf(angle: Degrees): number {
  const place = 3 * (angle & 511);
  if (KNOWN_ANGLES[place] !== angle) {
    KNOWN_ANGLES[place] = angle;
    KNOWN_ANGLES[place + 1] = Math.sin(radians(angle)) + 0;
    KNOWN_ANGLES[place + 2] = Math.cos(radians(angle));
  }
  return place;
}

export const sinOf = (angle: Degrees): number => KNOWN_ANGLES[placeOf(angle) + 1] as number;
export const cosOf = (angle: Degrees): number => KNOWN_ANGLES[placeOf(angle) + 2] as number;

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
export const roundTo = (value: number, parts: number): number => Math.round(value * parts) / parts + 0;

/** Into [0, 360). The remainder of a fraction is slow to take, and most headings need none. */
function withinTurn(heading: Degrees): Degrees {
  const raised = (heading > -360 && heading < 360 ? heading : heading % 360) + 360;
  return raised < 360 ? raised : raised < 720 ? raised - 360 : 0;
}

/** Drops floating-point dust, well below the tolerance, and brings the heading into [0, 360). */
export function tidyPose({ x, y, heading }: Pose, parts = 1e8): Pose {
  const rounded = roundTo(withinTurn(heading), parts);
  return { x: roundTo(x, parts), y: roundTo(y, parts), heading: rounded === 360 ? 0 : rounded };
}

/** Unlike a spread, this gives every pose the same layout in memory, which keeps measuring fast. */
export const copyPose = ({ x, y, heading }: Pose): Pose => ({ x, y, heading });

export const lengthOf = (x: Millimetres, y: Millimetres): Millimetres => Math.sqrt(x * x + y * y);

export const distanceBetween = (a: Point, b: Point): Millimetres => lengthOf(a.x - b.x, a.y - b.y);

/** A local point, `x` to the pose's right and `y` ahead of it, as a point of the table. */
export function placedOn(pose: Pose, x: Millimetres, y: Millimetres): Point {
  const sin = sinOf(pose.heading);
  const cos = cosOf(pose.heading);
  return { x: pose.x + x * cos + y * sin, y: pose.y - x * sin + y * cos };
}

export const toTable = (pose: Pose, local: readonly Point[]): Point[] => local.map(({ x, y }) => placedOn(pose, x, y));

/** A point of the table as a local point. */
export function seenFrom(pose: Pose, { x, y }: Point): Point {
  const sin = sinOf(pose.heading);
  const cos = cosOf(pose.heading);
  return { x: (x - pose.x) * cos - (y - pose.y) * sin, y: (x - pose.x) * sin + (y - pose.y) * cos };
}

export const toLocal = (pose: Pose, points: readonly Point[]): Point[] => points.map((point) => seenFrom(pose, point));

export function shifted(pose: Pose, right: Millimetres, forward: Millimetres, turn: Degrees = 0): Pose {
  const sin = sinOf(pose.heading);
  const cos = cosOf(pose.heading);
  return tidyPose({
    x: pose.x + right * cos + forward * sin,
    y: pose.y - right * sin + forward * cos,
    heading: pose.heading + turn,
  });
}
