import type { Point } from '../../../geometry/index.js';
import { type Bomb, rollForDamage } from '../../../play/index.js';

/** Our own drawings, at the real tokens' sizes. Each lies with the template's end below it. */
export const mirrored = (half: [x: number, y: number][]): Point[] => [
  ...half.map(([x, y]) => ({ x, y })),
  ...half.map(([x, y]) => ({ x: -x, y })).reverse(),
];

/** The guides count, and reach back along the sides of the template. */
export const CHARGE = {
  outline: mirrored([
    [15.5, 15.25],
    [15.5, -15.25],
    [13, -15.25],
    [13, -17.75],
    [10, -17.75],
    [10, -15.25],
  ]),
  depth: 15.25,
};

export const rollAndSuffer =
  (dice: number): Bomb['effect'] =>
  (victim) =>
    rollForDamage({ ...victim, dice, counted: ['hit', 'crit'] });
