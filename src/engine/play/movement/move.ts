import {
  type Context,
  type EventFields,
  type Flow,
  type Game,
  type MoveKind,
  type Ship,
  type ShipEvent,
  type ShipId,
  shipStep,
  timing,
} from '../../core/index.js';
import {
  basesMeet,
  copyPose,
  edgesCrossed,
  type Flight,
  type Maneuver,
  type Pose,
  posesBetween,
  shifted,
  thinned,
} from '../../geometry/index.js';
import { flee } from '../damage/destruction.js';
import { obstaclesFor, piecesAround, stopTouching } from '../table.js';
import { piecesMet } from './obstacles.js';

declare module '../../core/hooks.js' {
  interface Timings {
    /** It has moved in any way and is still on the table. `pieces` are all that its base or template met. */
    moved: ShipEvent & { kind: MoveKind; pieces: string[]; overlapped: ShipId[] };
  }
  interface Checks {
    cannotTurnAbout: Nothing;
  }
}

type Details = Pick<EventFields['ship-moved'], 'kind' | 'maneuver' | 'difficulty'>;

/** Every move ends here. Returns the obstacles met, and what follows at once: fleeing, and whatever lay in the way. */
export function moveShip(
  game: Game,
  ship: Ship,
  flight: Flight<Ship>,
  details: Details,
  flown?: Maneuver,
): { obstacles: string[]; flow: Flow } {
  const from = ship.pose;
  const { pose: to, touching, template } = flight;
  const path = [copyPose(from), ...(flown ? posesBetween(ship, flown, flight.along) : []), copyPose(to)];
  ship.pose = copyPose(to);
  // A blocked ship may have got nowhere, and it still touches those that it has not left.
  if (flight.overlapped) stopTouching(game, ship, (other) => !basesMeet(ship, other));
  else if (to.x !== from.x || to.y !== from.y) stopTouching(game, ship);
  for (const other of touching.filter(({ id }) => !ship.touching.includes(id))) {
    ship.touching.push(other.id);
    other.touching.push(ship.id);
  }
  const met = piecesMet(game, ship, piecesAround(game, ship), from, template);
  const obstacles =
    met.length > 0 ? met.filter((piece) => obstaclesFor(game, ship).includes(piece)).map(({ id }) => id) : [];
  const overlapped = touching.map(({ id }) => id);
  const { kind, maneuver, difficulty } = details;
  const event = game.emit('ship-moved', { ship: ship.id, kind, maneuver, difficulty, from, to, overlapped, obstacles });
  // These are long, and already the event's own.
  event.path = path;
  event.template = thinned(template);
  const edges = edgesCrossed(ship, game.state.area);
  const moved = { ship: ship.id, kind, pieces: met.map(({ id }) => id), overlapped };
  return {
    obstacles,
    flow: edges.length > 0 ? flee({ ship: ship.id, edges, maneuver: details.maneuver }) : timing('moved', moved),
  };
}

/** Tells of a move that uses no template and meets nothing. */
export function reportShift(game: Game, { id: ship }: Ship, kind: MoveKind, from: Pose, to: Pose): void {
  game.emit('ship-moved', { ship, kind, from, to, overlapped: [], obstacles: [], path: [from, to], template: [] });
}

export const canTurnAbout = ({ game, self }: Context<unknown>): boolean => !game.holds('cannotTurnAbout', self);

/** Rotates a ship 180 degrees. Its base covers the same ground, so it meets nothing and still touches what it did. */
export const turnAbout = shipStep<ShipEvent>('turn-about', {
  turn: (game, { ship: id }) => {
    const ship = game.ship(id);
    const from = ship.pose;
    ship.pose = shifted(from, 0, 0, 180);
    reportShift(game, ship, 'rotation', from, ship.pose);
  },
});
