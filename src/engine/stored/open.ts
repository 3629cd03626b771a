import { copyState, Game, reopen, type Rulebook, type State, STATE_FORMAT } from '../core/index.js';
import { carryOver } from './carry-over.js';
import { upgradeFormat1 } from './format-1.js';
import type { Renamed } from './names.js';

export interface Opened {
  game: Game;
  /** The rules no longer ask the question that it was waiting on. */
  stalled: boolean;
  /** What the rules threw when they were given the state. */
  faults: unknown[];
}

/** Reads a state of any format, written by any rules, into a game of its own. */
export function openStored(stored: State, rulebook: Rulebook, renamed: Renamed): Opened {
  if (stored.format > STATE_FORMAT) throw new Error(`A later release wrote this match, in format ${stored.format}`);
  const read = (): Game => {
    const game = new Game(copyState(stored), rulebook);
    if (game.state.format === 1) upgradeFormat1(game.state);
    carryOver(game, renamed);
    return game;
  };
  const game = read();
  try {
    return reopen(game) ? { game, stalled: false, faults: [] } : { game: read(), stalled: true, faults: [] };
  } catch (fault) {
    return { game: read(), stalled: true, faults: [fault] };
  }
}
