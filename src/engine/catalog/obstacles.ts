import type { Point } from '../geometry/index.js';
import { indexBy } from './cards.js';

export type ObstacleKind = 'asteroid' | 'debris';

export interface Obstacle {
  xws: string;
  kind: ObstacleKind;
  /** @format double */
  width: number;
  /** @format double */
  height: number;
  /** About the origin, at heading 0. */
  outline: Point[];
}

/**
 * Our own drawings, not tracings of the cardboard. Each digit is the outline's reach in one direction, clockwise from
 * the top; the shape is then stretched to the real token's width and height.
 */
const DRAWINGS: [xws: string, kind: ObstacleKind, width: number, height: number, reaches: string][] = [
  ['coreasteroid0', 'asteroid', 34, 43, '897868978679'],
  ['coreasteroid1', 'asteroid', 45, 41, '789857898768'],
  ['coreasteroid2', 'asteroid', 44, 42, '978898658987'],
  ['coreasteroid3', 'asteroid', 71, 56, '8998789987589987'],
  ['coreasteroid4', 'asteroid', 40, 31, '688978897789'],
  ['coreasteroid5', 'asteroid', 42, 39, '987689879858'],
  ['core2asteroid0', 'asteroid', 58, 45, '58998689974789'],
  ['core2asteroid1', 'asteroid', 62, 33, '67898548998767'],
  ['core2asteroid2', 'asteroid', 65, 65, '9985689974589867'],
  ['core2asteroid3', 'asteroid', 35, 35, '898778996789'],
  ['core2asteroid4', 'asteroid', 51, 49, '97589864789857'],
  ['core2asteroid5', 'asteroid', 19, 43, '9867898579'],
  ['yt2400debris0', 'debris', 61, 50, '9658975896479857'],
  ['yt2400debris1', 'debris', 69, 46, '5798647985689748'],
  ['yt2400debris2', 'debris', 61, 37, '7489685974689758'],
  ['vt49decimatordebris0', 'debris', 74, 55, '8964798568975869'],
  ['vt49decimatordebris1', 'debris', 85, 55, '4689758964798657'],
  ['vt49decimatordebris2', 'debris', 74, 56, '9747896589647985'],
];

function stretch(values: number[], length: number): number[] {
  const low = Math.min(...values);
  const span = Math.max(...values) - low;
  return values.map((value) => Math.round(((value - low) / span - 0.5) * length * 10) / 10 + 0);
}

function draw(reaches: string, width: number, height: number): Point[] {
  const radii = Array.from(reaches, Number);
  const angle = (index: number): number => (2 * Math.PI * index) / radii.length;
  const xs = stretch(
    radii.map((radius, index) => radius * Math.sin(angle(index))),
    width,
  );
  const ys = stretch(
    radii.map((radius, index) => radius * Math.cos(angle(index))),
    height,
  );
  return xs.map((x, index) => ({ x, y: ys[index] ?? 0 }));
}

export const OBSTACLES: readonly Obstacle[] = DRAWINGS.map(([xws, kind, width, height, reaches]) => ({
  xws,
  kind,
  width,
  height,
  outline: draw(reaches, width, height),
}));

export const obstacle = indexBy('obstacle', OBSTACLES, (shape) => shape.xws);
