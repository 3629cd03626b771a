import type { Maneuver } from './maneuver.js';
import { type Degrees, distanceBetween, type Millimetres, type Point, radians } from './pose.js';

export const TEMPLATE_WIDTH: Millimetres = 20;
export const STRAIGHT_PER_SPEED: Millimetres = 40;

const CURVES = {
  bank: { angle: 45, radii: [80, 130, 180] },
  turn: { angle: 90, radii: [35, 62.5, 90] },
};
/** Keeps a curved outline within a tenth of a millimetre of the true edge. */
const OUTLINE_STEP = radians(3.5);

/** A template's centre line. It starts at the origin, heading along +y, and curves to the right. */
export interface CentreLine {
  length: Millimetres;
  /** 0 for a straight. */
  radius: Millimetres;
  angle: Degrees;
}

export function centreLineOf({ shape, speed }: Pick<Maneuver, 'shape' | 'speed'>): CentreLine {
  if (shape === 'straight') return { length: STRAIGHT_PER_SPEED * speed, radius: 0, angle: 0 };
  const { angle, radii } = shape === 'bank' ? CURVES.bank : CURVES.turn;
  const radius = radii[speed - 1];
  if (!radius) throw new Error(`There is no speed ${speed} ${shape} template`);
  return { length: radius * radians(angle), radius, angle };
}

/** The point `along` the line and `aside` to its right. The line runs on straight beyond both ends. */
export function pointOn({ length, radius }: CentreLine, along: Millimetres, aside: Millimetres = 0): Point {
  if (radius === 0 || along <= 0) return { x: aside, y: along };
  const angle = Math.min(along, length) / radius;
  const beyond = Math.max(0, along - length);
  const sin = Math.sin(angle);
  const cos = Math.cos(angle);
  return { x: radius - (radius - aside) * cos + beyond * sin, y: (radius - aside) * sin + beyond * cos };
}

/** The point further along the line that is `span` from the one at `along`, as the crow flies. */
export function chordEnd(line: CentreLine, along: Millimetres, span: Millimetres): Point {
  const { length, radius } = line;
  if (radius === 0 || along >= length || along + span <= 0) return pointOn(line, along + span);
  const start = pointOn(line, along);
  const exit = pointOn(line, length);
  if (distanceBetween(start, exit) < span) {
    // It lies on the straight beyond the curve.
    const [x, y] = [exit.y / radius, 1 - exit.x / radius];
    const ahead = (exit.x - start.x) * x + (exit.y - start.y) * y;
    const beyond = Math.sqrt(span ** 2 - distanceBetween(start, exit) ** 2 + ahead ** 2) - ahead;
    return { x: exit.x + beyond * x, y: exit.y + beyond * y };
  }
  // By the law of cosines, in the triangle that the two points make with the curve's centre.
  const toCentre = distanceBetween(start, { x: radius, y: 0 });
  const sweep = Math.acos((toCentre ** 2 + radius ** 2 - span ** 2) / (2 * toCentre * radius));
  return pointOn(line, radius * (Math.atan2(start.y, radius - start.x) + sweep));
}

/** The template from its start to `along`. */
export function templateOutline(line: CentreLine, along: Millimetres = line.length): Point[] {
  if (along <= 0) return [];
  const steps = line.radius ? Math.ceil(along / line.radius / OUTLINE_STEP) : 1;
  const outline: Point[] = [];
  for (let step = 0; step <= steps; step++) outline.push(pointOn(line, (along * step) / steps, -TEMPLATE_WIDTH / 2));
  for (let step = steps; step >= 0; step--) outline.push(pointOn(line, (along * step) / steps, TEMPLATE_WIDTH / 2));
  return outline;
}
