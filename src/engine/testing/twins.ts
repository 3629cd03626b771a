import { isDeepStrictEqual } from 'node:util';
import type { Command, State, StoredEvent } from '../core/index.js';
import type { GameHandle } from '../game-handle.js';
import { MISSIONS } from '../missions/index.js';
import type { Referee } from '../referee.js';
import { checkInvariants } from './invariants.js';
import { recordPause } from './recorder.js';

const stored = (state: State): State => JSON.parse(JSON.stringify(state)) as State;

/** Applies a command to the game and to a twin of it that has been stored and opened, and demands the same of both. */
export function applyToTwins(referee: Referee, game: GameHandle, command: Command): StoredEvent[] {
  const { state } = game;
  const seats = state.seats.map((_, seat) => seat);
  // A corpus is opened by the standard referee, which knows no other missions.
  const record = (): void => {
    if (MISSIONS.includes(game.mission)) recordPause(state, () => game.decisions(seats));
  };
  record();
  const twin = referee.open(stored(state));
  const { events } = game.apply(command, seats);
  const twinEvents = twin.apply(command, seats).events;
  if (!isDeepStrictEqual(stored(state), stored(twin.state)) || JSON.stringify(events) !== JSON.stringify(twinEvents)) {
    throw new Error(`A reloaded twin went another way after ${command.option}`);
  }
  checkInvariants(state);
  record();
  return events;
}
