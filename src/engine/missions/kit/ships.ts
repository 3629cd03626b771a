import {
  type Ability,
  type Timings,
  type Context,
  type Flow,
  type Game,
  isFlying,
  type Ship,
  type SideId,
} from '../../core/index.js';
import type { Edge } from '../../geometry/index.js';
import { leaveTable } from '../../play/index.js';
import { isMarked } from './marks.js';

export const isTokenShip = ({ card }: Ship): boolean => typeof card !== 'string';

/** A side's ships that have a pilot card, wherever they are and whatever has become of them. */
export const shipsOf = ({ state }: Game, side: SideId): Ship[] =>
  state.ships.filter((ship) => ship.side === side && !isTokenShip(ship));

export const flyingFor = (game: Game, side: SideId): Ship[] => shipsOf(game, side).filter(isFlying);

export const inReserve = (game: Game, side: SideId): Ship[] =>
  shipsOf(game, side).filter(({ status }) => status === 'reserve');

export const isDestroyed = ({ status }: Ship): boolean => status === 'destroyed';

export const markedShips = ({ state }: Game, mark: string): Ship[] =>
  state.ships.filter((ship) => isMarked(ship, mark));

export const isOfType = ({ card }: Ship, type: string): boolean => typeof card !== 'string' && card.type === type;

export const shipsOfType = ({ state }: Game, type: string): Ship[] =>
  state.ships.filter((ship) => isOfType(ship, type));

export function leave(game: Game, ship: Ship, status: 'escaped' | 'away'): undefined {
  game.emit('ship-left', { ship: ship.id, status });
  leaveTable(game, ship, status);
}

interface Exit {
  /** At a corner, one of the two edges is enough. */
  by: Edge[];
  when: (context: Context<unknown>) => boolean;
  status?: 'escaped' | 'away';
  first?: (context: Context<unknown>) => Flow;
}

/** Fleeing this way does not destroy the ship. */
export const safeExit = ({ by, when, status = 'escaped', first }: Exit): Ability<Timings['wouldFlee']> => ({
  mode: 'first',
  quiet: true,
  when: (context) => context.event.edges.some((edge) => by.includes(edge)) && when(context),
  do: (context) => {
    context.event.prevented = true;
    return first?.(context);
  },
  later: { leave: ({ game, self }) => leave(game, self, status) },
});

/** A task of set-up: in a mission, huge ships that start on the table have no energy but that on their weapons. */
export function drainEnergy({ state }: Game): undefined {
  for (const ship of state.ships) if (ship.sections && isFlying(ship)) ship.energy = 0;
}
