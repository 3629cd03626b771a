import { botCommand } from './bot/index.js';
import type { Command, Decision, Result, State, StoredEvent } from './core/index.js';
import type { GameHandle } from './game-handle.js';
import type { Setup } from './missions/index.js';
import type { Sight } from './rebuild/index.js';
import { referee } from './referee.js';

export type Player = (sight: Sight, decision: Decision) => Command;

export const sightOf = (game: GameHandle, seat: number, view = game.view([seat])): Sight => ({
  rulebook: game.rulebook,
  mission: game.state.mission,
  options: game.state.options,
  seats: game.state.seats.map(({ side, conceded }) => ({
    side,
    conceded,
    faction: game.state.sides.find(({ id }) => id === side)?.faction ?? null,
  })),
  view,
});

export interface PlayedGame {
  result: Result;
  /** Every event, secrets included. */
  events: StoredEvent[];
  state: State;
}

/** Plays a match to its end. Each seat is given its own view alone, and is a bot unless `players` names another. */
export function playWithBots(setup: Setup, players: Partial<Record<number, Player>> = {}, judge = referee): PlayedGame {
  const { game, events } = judge.start(setup);
  const { state } = game;
  // As salt, the seed only makes the games' openings differ: the bot does nothing with it but hash it.
  const bot: Player = (sight, decision) => botCommand(sight, decision, setup.seed);
  while (!state.result) {
    const [seat = 0] = game.waitingFor();
    const sight = sightOf(game, seat);
    const [decision] = sight.view.pending;
    if (!decision) throw new Error('The match is waiting for nobody');
    const command = (players[seat] ?? bot)(sight, decision);
    events.push(...game.apply(command, [seat]).events);
  }
  return { result: state.result, events, state };
}
