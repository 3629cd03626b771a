// Commands through the engine on one core, in processor time: npm run bench:engine
// Random games are played and recorded first, and their replay is timed, so that only the engine's work counts.
import { cpus } from 'node:os';
import { type Command, eventsFor, type GameHandle, referee, type State } from '../src/engine/index.js';
import { holdFire } from './support/choices.js';
import { median } from './support/measure.js';
import { cpuMicroseconds, record, type Recording, SEATS } from './support/recordings.js';

const WARM_UPS = 3;
const RUNS = 5;
const VIEWERS = SEATS.map((seat) => [seat]);

interface Replay {
  game: GameHandle;
  commands: Command[];
}

type Path = (game: GameHandle, command: Command) => GameHandle;

/** Lists every option of every open decision, for both seats, and applies the command. */
const alone: Path = (game, command) => {
  game.decisions(SEATS);
  game.apply(command, SEATS);
  return game;
};

/** What the server asks of the engine: the command applied to a copy, and each seat's view and worded events. */
const served: Path = (before, command) => {
  const game = before.copy();
  const { events } = game.apply(command, SEATS);
  game.follow(before);
  for (const viewer of VIEWERS) {
    game.view(viewer, { explained: true });
    eventsFor(game.state, events, viewer);
  }
  return game;
};

/** Microseconds a command, over games that have been started already. */
function costOf(path: Path, games: readonly Replay[]): number {
  const time = cpuMicroseconds(() => {
    for (const { game, commands } of games) commands.reduce(path, game);
  });
  return time / games.reduce((sum, { commands }) => sum + commands.length, 0);
}

const started = ({ setup, commands }: Recording): Replay => ({
  game: referee.start(setup).game,
  commands,
});

/** The state at the start of a round and that round's commands; nothing if the game ended before it. */
function roundOf({ setup, commands }: Recording, round: number): Replay[] {
  const { game } = referee.start(setup);
  const played: Command[] = [];
  let opening: GameHandle | undefined;
  for (const command of commands) {
    if (game.state.round === round) {
      opening ??= game.copy();
      played.push(command);
    }
    game.apply(command, SEATS);
  }
  return opening ? [{ game: opening, commands: played }] : [];
}

function report(what: string, values: number[], digits = 0): void {
  const runs = values.map((value) => value.toFixed(digits)).join(', ');
  console.log(`${what}: ${median(values).toFixed(digits)} (runs: ${runs})`);
}

/** The first runs, in which the compiler is still at work, are left out. */
const eachRun = <T>(work: (run: number) => T): T[] =>
  Array.from({ length: WARM_UPS + RUNS }, (_, run) => work(run)).slice(WARM_UPS);

console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, Node ${process.version}`);

const dogfights = eachRun((run) => {
  const games = record(run, { options: { maxRounds: 12 } });
  return { rate: 1e6 / costOf(alone, games.map(started)), cost: costOf(served, games.map(started)) };
});
report(
  'Engine alone, commands a second',
  dogfights.map(({ rate }) => rate),
);
report(
  'Copy, apply, two views and events, µs a command',
  dogfights.map(({ cost }) => cost),
);

// Ships that are destroyed would make a late round cheap, so these games have no obstacles and no attacks.
const longGames = record(0, { options: { maxRounds: 30 }, sandbox: { pieces: [] } }, holdFire);
const [early = [], late = []] = [3, 30].map((round) => longGames.flatMap((game) => roundOf(game, round)));
const afresh = (rounds: Replay[]): Replay[] =>
  rounds.map(({ game, commands }) => ({ game: referee.open(game.state), commands }));
const ratios = eachRun(() => {
  const turns = Array.from({ length: 5 }, () => costOf(served, afresh(late)) / costOf(served, afresh(early)));
  return median(turns);
});
report('The same in round 30 against round 3', ratios, 2);

function describe(rounds: Replay[]): string {
  const mean = (of: (state: State) => number): number =>
    rounds.reduce((sum, { game }) => sum + of(game.state), 0) / rounds.length;
  const ships = mean((state) => state.ships.filter(({ status }) => status === 'in-play').length);
  const bytes = mean((state) => JSON.stringify(state).length);
  return `${rounds.length} games, ${ships.toFixed(1)} ships in play, ${bytes.toFixed(0)} bytes of state`;
}
console.log(`  Round 3: ${describe(early)}. Round 30: ${describe(late)}.`);
