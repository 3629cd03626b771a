// The search for somewhere to put a piece or a ship.
import { type BoundingBox, isInBounds, type Millimetres } from '../../geometry/index.js';
import type { Region } from './zones.js';

const SCAN_STEP: Millimetres = 10;

/**
 * Places to try, best first: abreast along an edge band or scattered elsewhere, and then every centimetre. That last
 * scan is long, so it leaves out the boxes in which a centre plainly cannot lie.
 */
export function* spotsIn(
  region: Region,
  taken: readonly BoundingBox[],
  standOff?: Millimetres,
): Generator<[Millimetres, Millimetres]> {
  const { left, right, bottom, top, edge } = region;
  const [width, height] = [right - left, top - bottom];
  if (edge) {
    const sideways = edge === 'top' || edge === 'bottom';
    if (standOff !== undefined && sideways) {
      const y = edge === 'top' ? top - standOff : bottom + standOff;
      for (const offset of [0, 270, -270, 540, -540]) yield [left + width / 2 + offset, y];
      for (let x = left; x <= right; x += SCAN_STEP) yield [x, y];
    }
    for (let file = 0; file * 45 < (sideways ? width : height); file++) {
      const offset = Math.ceil(file / 2) * (file % 2 === 0 ? -90 : 90);
      yield [left + width / 2 + (sideways ? offset : 0), bottom + height / 2 + (sideways ? 0 : offset)];
    }
  }
  // Multiples of these two irrationals cover a square evenly.
  for (let index = 0; index < 60; index++)
    yield [left + ((0.5 + index * 0.7549) % 1) * width, bottom + ((0.5 + index * 0.5698) % 1) * height];
  for (let x = left; x <= right; x += SCAN_STEP) {
    const across = taken.filter((box) => box.left <= x && x <= box.right);
    for (let y = bottom; y <= top; y += SCAN_STEP) if (!across.some((box) => isInBounds(box, { x, y }))) yield [x, y];
  }
}
