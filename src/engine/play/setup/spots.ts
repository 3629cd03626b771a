// The search for somewhere to put a piece or a ship.
import { type BoundingBox, isInBounds, type Millimetres } from '../../geometry/index.js';
import type { Region } from './zones.js';

const SCAN_STEP: Millimetres = 10;

type Spot = [x: Millimetres, y: Millimetres];

/** Along the middle of an edge band, from its centre outward. */
function* abreast({ left, right, bottom, top, edge }: Region, apart: Millimetres = 90): Generator<Spot> {
  const [width, height] = [right - left, top - bottom];
  const sideways = edge === 'top' || edge === 'bottom';
  for (let file = 0; (file * apart) / 2 < (sideways ? width : height); file++) {
    const offset = Math.ceil(file / 2) * (file % 2 === 0 ? -apart : apart);
    yield [left + width / 2 + (sideways ? offset : 0), bottom + height / 2 + (sideways ? 0 : offset)];
  }
}

/** Multiples of these two irrationals cover a square evenly. */
function* scattered({ left, right, bottom, top }: Region, count: number): Generator<Spot> {
  for (let index = 0; index < count; index++)
    yield [
      left + ((0.5 + index * 0.7549) % 1) * (right - left),
      bottom + ((0.5 + index * 0.5698) % 1) * (top - bottom),
    ];
}

/** About `count` places for something that reaches `half` from its centre: in a band, abreast and then backed on to the edge. */
export function* fewSpotsIn(region: Region, half: Millimetres, count: number): Generator<Spot> {
  const { left, right, bottom, top, edge } = region;
  const [across = 0, along = 0] = [right - left, top - bottom].map((length) => Math.min(half, length / 2));
  if (edge) {
    const length = edge === 'top' || edge === 'bottom' ? right - left : top - bottom;
    const backed = {
      left: { right: left + 2 * half },
      right: { left: right - 2 * half },
      bottom: { top: bottom + 2 * half },
      top: { bottom: top - 2 * half },
    };
    yield* abreast(region, Math.max(90, (3 * length) / count));
    yield* abreast({ ...region, ...backed[edge] }, Math.max(15, (3 * length) / count));
  }
  yield* scattered(
    { left: left + across, right: right - across, bottom: bottom + along, top: top - along },
    edge ? count / 3 : count,
  );
}

/**
 * Places to try, best first: abreast along an edge band or scattered elsewhere, and then every centimetre. That last
 * scan is long, so it leaves out the boxes in which a centre plainly cannot lie.
 */
export function* spotsIn(region: Region, taken: readonly BoundingBox[], standOff?: Millimetres): Generator<Spot> {
  const { left, right, bottom, top, edge } = region;
  if (edge) {
    const sideways = edge === 'top' || edge === 'bottom';
    if (standOff !== undefined && sideways) {
      const y = edge === 'top' ? top - standOff : bottom + standOff;
      for (const offset of [0, 270, -270, 540, -540]) yield [left + (right - left) / 2 + offset, y];
      for (let x = left; x <= right; x += SCAN_STEP) yield [x, y];
    }
    yield* abreast(region);
  }
  yield* scattered(region, 60);
  for (let x = left; x <= right; x += SCAN_STEP) {
    const across = taken.filter((box) => box.left <= x && x <= box.right);
    for (let y = bottom; y <= top; y += SCAN_STEP) if (!across.some((box) => isInBounds(box, { x, y }))) yield [x, y];
  }
}
