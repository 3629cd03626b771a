import { type Game, isFlying, type Ship, type ShipId } from '../core/index.js';
import {
  basesOverlap,
  edgesCrossed,
  intersects,
  type Millimetres,
  movedTo,
  outlineOf,
  type Pose,
  shifted,
  TOLERANCE,
} from '../geometry/index.js';
import { holds, inset } from '../play/index.js';
import { refusePosition } from './stated-damage.js';

/** To the right and the left by turns, nearest first. */
const SIDESTEPS: Millimetres[] = Array.from({ length: 40 }, (_, index) => [10 * (index + 1), -10 * (index + 1)]).flat();

/** Guides are not counted, so that bases can be set edge to edge. */
const collide = (a: Ship, b: Ship): boolean => a.level === b.level && intersects(outlineOf(a, TOLERANCE), outlineOf(b));

/** A ship that stands where set-up put it steps aside for one whose pose is stated. */
export function makeWay({ state }: Game, posed: readonly ShipId[]): void {
  const ships = state.ships.filter(isFlying);
  const stated = ships.filter(({ id }) => posed.includes(id));
  for (const ship of ships) {
    if (stated.includes(ship) || !stated.some((other) => collide(ship, other))) continue;
    const isFree = (pose: Pose): boolean => {
      const moved = movedTo(ship, pose);
      return (
        edgesCrossed(moved, state.area).length === 0 &&
        !ships.some((other) => other !== ship && other.level === ship.level && basesOverlap(moved, other))
      );
    };
    ship.pose = SIDESTEPS.map((right) => shifted(ship.pose, right, 0)).find(isFree) ?? ship.pose;
  }
}

export function checkRoom({ state }: Game): void {
  const ships = state.ships.filter(isFlying);
  for (const [index, ship] of ships.entries()) {
    if (!holds(inset(state.area, 0), outlineOf(ship, TOLERANCE)))
      refusePosition(`${ship.id} is not wholly in the play area`);
    const other = ships.slice(0, index).find((earlier) => collide(ship, earlier));
    if (other) refusePosition(`${ship.id} overlaps ${other.id}; give each a pose of its own`);
  }
}
