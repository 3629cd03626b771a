import type { Command, State, StoredEvent } from '../core/index.js';
import type { Referee } from '../referee.js';
import { checkInvariants } from './invariants.js';
import { recordPause } from './recorder.js';

/** Applies a command to the state and to a twin of it that has been through JSON, and demands the same of both. */
export function applyToTwins(referee: Referee, state: State, command: Command): StoredEvent[] {
  const seats = state.seats.map((_, seat) => seat);
  recordPause(state, () => referee.decisions(state, seats));
  const twin = JSON.parse(JSON.stringify(state)) as State;
  const { events } = referee.apply(state, command, seats);
  const twinEvents = referee.apply(twin, command, seats).events;
  if (JSON.stringify([state, events]) !== JSON.stringify([twin, twinEvents])) {
    throw new Error(`A reloaded twin went another way after ${command.option}`);
  }
  checkInvariants(state);
  recordPause(state, () => referee.decisions(state, seats));
  return events;
}
