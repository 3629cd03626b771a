// Today's engine beside release 1's, both as built, on the same commands.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Today from '../../src/engine/index.js';
import type { Command, Setup, State, StoredEvent, Viewer } from '../../src/engine/index.js';
import type * as Library from '../../src/library/index.js';
import type { patchBetween } from '../../src/platform/patch.js';
import { median } from '../support/measure.js';
import { cpuMicroseconds, record, type Recording, SEATS } from '../support/recordings.js';

/** The compiler is at work for the first 50,000 commands or so. */
const WARM_UPS = 10;
const RUNS = 15;
const GAMES_IN_A_TURN = 6;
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

interface Patching {
  patchBetween: typeof patchBetween;
}

/** A way to play a recorded game. The function that it returns is what is timed. */
type Player = (recording: Recording) => () => void;

const player =
  <Game>(start: (setup: Setup) => Game, play: (game: Game, command: Command) => Game): Player =>
  ({ setup, commands }) => {
    const game = start(setup);
    return () => void commands.reduce(play, game);
  };

/** `alone` lists every option of both seats and applies the command. `served` is all that the server does with a state. */
type Players = Record<'alone' | 'served', Player>;

function today({ referee, eventsFor }: typeof Today, { patchBetween }: Patching): Players {
  const start = (setup: Setup): Today.GameHandle => referee.start(setup).game;
  return {
    alone: player(start, (game, command) => {
      game.decisions(SEATS);
      game.apply(command, SEATS);
      return game;
    }),
    served: player(start, (before, command) => {
      const game = before.copy();
      const { events } = game.apply(command, SEATS);
      game.follow(before);
      patchBetween(before.state, game.state);
      for (const viewer of VIEWERS) {
        game.view(viewer, { explained: true });
        eventsFor(game.state, events, viewer);
      }
      return game;
    }),
  };
}

function released({ referee, eventsFor }: Release1, { patchBetween }: Patching): Players {
  const start = (setup: Setup): State => referee.start(setup).state;
  return {
    alone: player(start, (state, command) => {
      referee.decisions(state, SEATS);
      referee.apply(state, command, SEATS);
      return state;
    }),
    served: player(start, (before, command) => {
      const state = referee.copy(before);
      const { events } = referee.apply(state, command, SEATS);
      patchBetween(before, state);
      for (const viewer of VIEWERS) {
        referee.view(state, viewer);
        eventsFor(state, events, viewer);
      }
      return state;
    }),
  };
}

const onIds = ({ createGame }: typeof Library): Player =>
  player(
    ({ mission, options, seed, seats, forces }) =>
      createGame({
        mission,
        options,
        seed,
        seats: seats.map((side) => ({ side, squad: forces?.[side]?.squads?.[0]?.xws })),
      }),
    (game, command) => {
      game.commands();
      game.apply(command as Library.Command);
      return game;
    },
  );

/** A game as far as release 1 accepts its commands, which a corrected ruling can cut short. */
function inCommon({ referee }: Release1, { setup, commands }: Recording): Recording {
  const { state } = referee.start(setup);
  const isRefused = (command: Command): boolean => {
    try {
      referee.apply(state, command, SEATS);
      return false;
    } catch {
      return true;
    }
  };
  const refused = commands.findIndex(isRefused);
  return { setup, commands: refused < 0 ? commands : commands.slice(0, refused) };
}

/** Microseconds a command for each. They take turns often, since the machine's speed drifts. */
function costsOf(players: readonly Player[], games: readonly Recording[]): number[] {
  const entrants = players.map((play) => ({ replays: games.map(play), time: 0 }));
  for (let first = 0; first < games.length; first += GAMES_IN_A_TURN) {
    for (const entrant of entrants) {
      const turn = entrant.replays.slice(first, first + GAMES_IN_A_TURN);
      entrant.time += cpuMicroseconds(() => turn.forEach((replay) => replay()));
    }
  }
  const commands = games.reduce((sum, game) => sum + game.commands.length, 0);
  return entrants.map(({ time }) => time / commands);
}

const load = <T>(directory: string, file: string): Promise<T> =>
  import(pathToFileURL(resolve(directory, 'dist', file)).href) as Promise<T>;

/** How many times as fast today's engine is, in each way of playing. */
export async function compareEngines(release1: string): Promise<Record<keyof Players | 'ids', number>> {
  const old = await load<Release1>(release1, 'engine/index.js');
  const then = released(old, await load(release1, 'matches/patch.js'));
  const now = today(await load('.', 'engine/index.js'), await load('.', 'platform/patch.js'));
  const library = onIds(await load('.', 'bundles/engine.node.js'));
  const sets = [0, 1, 2].map((run) => record(run, { options: { maxRounds: 12 } }).map((game) => inCommon(old, game)));
  const compare = (name: string, ours: Player, theirs: Player): number => {
    const runs = Array.from({ length: WARM_UPS + RUNS }, (_, run) => {
      const [own = NaN, old = NaN] = costsOf([ours, theirs], sets[run % sets.length] ?? []);
      return { own, old };
    }).slice(WARM_UPS);
    const [own, before] = [median(runs.map((run) => run.own)), median(runs.map((run) => run.old))];
    console.log(`The engine, ${name}: ${own.toFixed(0)} µs a command, against ${before.toFixed(0)} in release 1`);
    return median(runs.map((run) => run.old / run.own));
  };
  return {
    alone: compare('alone', now.alone, then.alone),
    ids: compare('on ids alone', library, then.alone),
    served: compare('served', now.served, then.served),
  };
}
