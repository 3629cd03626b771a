import { readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import type { StoredEvent } from '../core/index.js';
import type { GameHandle } from '../game-handle.js';
import { checkInvariants } from './invariants.js';
import { pick, randomCommand, randomFrom } from './random-play.js';
import type { Paused } from './recorder.js';

const DIRECTORY = new URL('../../../test/fixtures/corpus/', import.meta.url);

/** The matches that each release paused, one at every different prompt that it reached. */
export const CORPUS: readonly Paused[] = readdirSync(DIRECTORY)
  .flatMap((file) =>
    brotliDecompressSync(readFileSync(new URL(file, DIRECTORY)))
      .toString()
      .split('\n'),
  )
  .map((line) => JSON.parse(line) as Paused);

export const allSeats = ({ state }: GameHandle): number[] => state.seats.map((_, seat) => seat);

/** Plays at random until the ship's turn or the phase is over, by when nothing that was in progress in it is left. */
export function playOn(game: GameHandle, seed: number): StoredEvent[] {
  const { state } = game;
  const moment = (): string => `${state.round} ${state.phase} ${state.active}`;
  const [paused, seats, random] = [moment(), allSeats(game), randomFrom(seed)];
  const events = game.resume();
  while (!state.result && moment() === paused) {
    events.push(...game.apply(randomCommand(random, pick(random, game.decisions(seats))), seats).events);
  }
  checkInvariants(state);
  return events;
}
