// Today's engine beside release 1's, both as built, on the same commands.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Today from '../../src/engine/index.js';
import type { Command, Setup, State, StoredEvent, Viewer } from '../../src/engine/index.js';
import { median } from '../support/measure.js';
import { cpuMicroseconds, record, type Recording, SEATS } from '../support/recordings.js';

/** The compiler is at work for the first 50,000 commands or so. */
const WARM_UPS = 10;
const RUNS = 9;
const VIEWERS = SEATS.map((seat) => [seat]);

interface Release1 extends Pick<typeof Today, 'eventsFor'> {
  referee: {
    start(setup: Setup): { state: State };
    copy(state: State): State;
    apply(state: State, command: Command, seats: Viewer): { events: StoredEvent[] };
    decisions(state: State, seats: Viewer): unknown;
    view(state: State, viewer: Viewer): unknown;
  };
}

type Path = 'alone' | 'served';

/** `alone` lists every option of both seats and applies the command. `served` is what the server asks of an engine. */
interface Engine<Game> extends Record<Path, (game: Game, command: Command) => Game> {
  start(setup: Setup): Game;
}

const today = ({ referee, eventsFor }: typeof Today): Engine<Today.GameHandle> => ({
  start: (setup) => referee.start(setup).game,
  alone: (game, command) => {
    game.decisions(SEATS);
    game.apply(command, SEATS);
    return game;
  },
  served: (before, command) => {
    const game = before.copy();
    const { events } = game.apply(command, SEATS);
    game.follow(before);
    for (const viewer of VIEWERS) {
      game.view(viewer, { explained: true });
      eventsFor(game.state, events, viewer);
    }
    return game;
  },
});

const released = ({ referee, eventsFor }: Release1): Engine<State> => ({
  start: (setup) => referee.start(setup).state,
  alone: (state, command) => {
    referee.decisions(state, SEATS);
    referee.apply(state, command, SEATS);
    return state;
  },
  served: (before, command) => {
    const state = referee.copy(before);
    const { events } = referee.apply(state, command, SEATS);
    for (const viewer of VIEWERS) {
      referee.view(state, viewer);
      eventsFor(state, events, viewer);
    }
    return state;
  },
});

/** A game as far as release 1 accepts its commands, which a corrected ruling can cut short. */
function inCommon(engine: Engine<State>, { setup, commands }: Recording): Recording {
  const state = engine.start(setup);
  const isRefused = (command: Command): boolean => {
    try {
      engine.alone(state, command);
      return false;
    } catch {
      return true;
    }
  };
  const refused = commands.findIndex(isRefused);
  return { setup, commands: refused < 0 ? commands : commands.slice(0, refused) };
}

function costOf<Game>(engine: Engine<Game>, path: Path, games: readonly Recording[]): number {
  const started = games.map(({ setup, commands }) => ({ game: engine.start(setup), commands }));
  const time = cpuMicroseconds(() => {
    for (const { game, commands } of started) commands.reduce(engine[path], game);
  });
  return time / games.reduce((sum, { commands }) => sum + commands.length, 0);
}

const load = <T>(directory: string): Promise<T> =>
  import(pathToFileURL(resolve(directory, 'dist/engine/index.js')).href) as Promise<T>;

/** How many times as fast today's engine is, on each path. */
export async function compareEngines(release1: string): Promise<Record<Path, number>> {
  const [now, then] = [today(await load('.')), released(await load(release1))];
  const sets = [0, 1, 2].map((run) => record(run, { options: { maxRounds: 12 } }).map((game) => inCommon(then, game)));
  const compare = (path: Path): number => {
    const runs = Array.from({ length: WARM_UPS + RUNS }, (_, run) => {
      const games = sets[run % sets.length] ?? [];
      return { own: costOf(now, path, games), old: costOf(then, path, games) };
    }).slice(WARM_UPS);
    const [own, old] = [median(runs.map((run) => run.own)), median(runs.map((run) => run.old))];
    console.log(`The engine, ${path}: ${own.toFixed(0)} µs a command, against ${old.toFixed(0)} in release 1`);
    return median(runs.map((run) => run.old / run.own));
  };
  return { alone: compare('alone'), served: compare('served') };
}
