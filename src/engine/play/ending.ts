import { type Flow, type Game, type Outcome, Refusal, type Result, type SideId, timing } from '../core/index.js';
import { destroySide } from './damage/destruction.js';

declare module '../core/hooks.js' {
  interface Timings {
    /** A maneuver, action, attack or other effect is complete, with all that it set off. Objectives are checked now. */
    settled: Nothing;
  }
}

export const settle = (game: Game): Flow => game.listeners('settled').length > 0 && timing('settled', {});

/** Ends the match at once. Without winners, the sides in `drawn` draw and any others lose. */
export function endMatch(
  game: Game,
  ending: Omit<Result, 'outcomes'>,
  drawn: readonly SideId[] = sidesPlaying(game),
): undefined {
  const { state } = game;
  const outcomeOf = (side: SideId): Outcome =>
    ending.winners.includes(side) ? 'win' : ending.winners.length === 0 && drawn.includes(side) ? 'draw' : 'loss';
  const result = { ...ending, outcomes: Object.fromEntries(state.sides.map(({ id }) => [id, outcomeOf(id)])) };
  Object.assign(state, { result, attack: null, waitingAttacks: null, roll: null, active: null });
  game.emit('match-finished', { result });
}

/** The sides that still have a seat that has not conceded. */
export const sidesPlaying = ({ state }: Game): SideId[] =>
  state.sides.map(({ id }) => id).filter((id) => state.seats.some(({ side, conceded }) => side === id && !conceded));

/** A seat gives up. Its ships pass to a team-mate; with none, its side is out, and the last side left wins. */
export function concede(game: Game, index: number, scores: (winner: SideId) => Pick<Result, 'score' | 'margin'>): void {
  const { state } = game;
  const seat = state.seats[index];
  if (state.result) throw new Refusal('match-over', 'The match is already over');
  if (!seat || seat.conceded) throw new Refusal('already-conceded', `Seat ${index} is no longer playing`);
  seat.conceded = true;
  game.emit('seat-conceded', { seat: index, side: seat.side });
  const winners = sidesPlaying(game);
  const ships = state.ships.filter((ship) => ship.seat === index);
  if (winners.includes(seat.side)) {
    for (const ship of ships) ship.seat = game.captainOf(seat.side);
  } else if (winners.length === 1) {
    endMatch(game, { winners, reason: 'concession', ...scores(winners[0] ?? '') });
  } else {
    state.stack.at(-1)?.queue.push(destroySide({ side: seat.side }), timing('settled', {}));
  }
}
