// Who flies what, in a side of several seats.
import { AGAIN, ask, type Game, offer, type Ship, type SideId, wording } from '../../core/index.js';
import type { Task } from '../mission.js';
import { isDestroyed, shipsOf } from './ships.js';

const seatsOf = ({ state }: Game, team: SideId): number[] =>
  state.seats.flatMap(({ side, conceded }, seat) => (side === team && !conceded ? [seat] : []));

/** The seat that flies the fewest of these ships. */
export function idlestSeatOf(game: Game, side: SideId, ships = shipsOf(game, side)): number {
  const load = (seat: number): number => ships.filter((ship) => ship.seat === seat && !isDestroyed(ship)).length;
  return seatsOf(game, side).sort((a, b) => load(a) - load(b))[0] ?? game.captainOf(side);
}

export function assignShip(game: Game, ship: Ship, seat: number): undefined {
  ship.seat = seat;
  game.emit('ship-assigned', { ship: ship.id, seat });
}

/** Each seat flies a squad, where there is one for each. Otherwise the captain gives out the ships one by one. */
export const shareOut =
  (hasSquadEach: (side: SideId) => boolean): Task =>
  (game, locals: { given?: string[] } = {}) => {
    const { given = [] } = locals;
    const ship = game.sideOrder
      .flatMap((side) => (seatsOf(game, side).length > 1 ? shipsOf(game, side) : []))
      .find(({ id }) => !given.includes(id));
    if (!ship) return null;
    const [seats, ships] = [seatsOf(game, ship.side), shipsOf(game, ship.side)];
    const give = (seat: number): typeof AGAIN => {
      assignShip(game, ship, seat);
      locals.given = [...given, ship.id];
      return AGAIN;
    };
    if (hasSquadEach(ship.side) || new Set(ships.map(({ squad }) => squad)).size === seats.length)
      return give(seats[(ship.squad ?? 0) % seats.length] ?? ship.seat);
    return ask({
      seat: game.captainOf(ship.side),
      kind: 'choice',
      ...wording('assign-ship', `Choose the seat that flies ${ship.name}`, { target: ship.id }),
      offers: seats.map((seat) => offer(`seat:${seat}`, `Seat ${seat}`, () => give(seat))),
      default: `seat:${idlestSeatOf(
        game,
        ship.side,
        ships.filter(({ id }) => given.includes(id)),
      )}`,
    });
  };
