// A ship keeps the direction along the trench that it entered with, however it comes to point.
import type { Game, Ship } from '../../core/index.js';
import { TOLERANCE } from '../../geometry/index.js';
import { axisOf, isInTrench } from './board.js';

const noteOf = ({ id }: Ship): string => `direction:${id}`;

/** A ship that a position put in the trench has the direction that it is nearer to, until that is noted. */
export const directionOf = ({ state }: Game, ship: Ship): number =>
  Number(state.notes[noteOf(ship)] ?? axisOf(ship.pose.heading));

export function setDirection({ state }: Game, ship: Ship, direction: number): undefined {
  state.notes[noteOf(ship)] = direction;
}

/** Whether this heading would take a ship in the trench past crosswise. */
export const comesAbout = (game: Game, ship: Ship, heading: number): boolean =>
  isInTrench(ship) && Math.abs(((heading - directionOf(game, ship) + 540) % 360) - 180) > 90 + TOLERANCE;
