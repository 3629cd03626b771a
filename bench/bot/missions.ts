import { type GameRecord, recordOf } from '../../src/cli/simulation/summary.js';
import { botCommand, botCommandInSteps, type Mission, type Player, playWithBots } from '../../src/engine/index.js';
import { bot } from './players.js';
import { check, percent, share } from './report.js';

const TARGETS = { earned: 0.8, stretchMs: 5 };

/** A side met its objective, and no other side lost a ship over an edge at any time. */
const isEarned = ({ winners, reason, flewOff }: GameRecord): boolean =>
  winners.length > 0 &&
  ['objective', 'destruction'].includes(reason) &&
  flewOff.every((side) => winners.includes(side));

const seatsOf = ({ sides }: Mission): string[] => sides.map(({ id }) => id);

/** The game in which a side first wins as the hard bot, against standard ones. */
function firstWinOf(mission: Mission, side: string, games: number, seed: string): number | undefined {
  const seats = seatsOf(mission);
  for (let game = 1; game <= games; game++) {
    const players = { [seats.indexOf(side)]: bot('hard')(`${seed}:${game}`) };
    if (playWithBots({ mission: mission.id, seats, seed: `${seed}:${game}` }, players).result.winners.includes(side))
      return game;
  }
  return undefined;
}

export function playMissions(missions: readonly Mission[], games: number, seed: string): void {
  console.log(
    '| Mission | Wins, with the 95% interval | Draws | Earned | Rounds | `hard` first wins game |\n|-|-|-|-|-|-|',
  );
  for (const mission of missions) {
    const { id } = mission;
    const seats = seatsOf(mission);
    const records = Array.from({ length: games }, (_, game) =>
      recordOf(playWithBots({ mission: id, seats, seed: `${seed}:${game + 1}` })),
    );
    const count = (test: (record: GameRecord) => boolean): number => records.filter(test).length;
    const winsOf = (side: string): number => count(({ winners }) => winners.includes(side));
    const firstWins = seats.map((side) => firstWinOf(mission, side, games, seed));
    const cells = [
      `\`${id}\``,
      seats.map((side) => `${side} ${share(winsOf(side), games)}`).join(', '),
      `${percent(count(({ winners }) => winners.length === 0) / games)}%`,
      `${percent(count(isEarned) / games)}%`,
      (records.reduce((total, { rounds }) => total + rounds, 0) / games).toFixed(1),
      firstWins.map((game) => game ?? 'none').join(', '),
    ];
    console.log(`| ${cells.join(' | ')} |`);
    check(count(isEarned) >= TARGETS.earned * games, `a side earns ${percent(TARGETS.earned)}% of ${id}`);
    for (const [seat, side] of seats.entries())
      check(firstWins[seat] !== undefined || winsOf(side) > 0, `${side} wins some game of ${id}`);
    if (id === 'trench-run-extended')
      check(count(({ objective }) => objective === 'destroy-death-star') > 0, 'the Death Star is sometimes destroyed');
  }
}

/**
 * The standard bot always thinks alike, so each decision is stepped through three times and a stretch counts at its quickest.
 * That leaves out the garbage collector and other processes, which strike anywhere; the slowest of all is shown too.
 */
export function timeStretches(missions: readonly Mission[], games: number, seed: string): void {
  let [count, longest, slowest] = [0, 0, 0];
  const timed: Player = (sight, decision) => {
    const runs = [0, 1, 2].map(() => {
      const times: number[] = [];
      for (let steps = botCommandInSteps(sight, decision), done = false; !done;) {
        const started = performance.now();
        done = steps.next().done === true;
        times.push(performance.now() - started);
      }
      return times;
    });
    for (const [index] of runs[0]?.entries() ?? []) {
      const times = runs.map((run) => run[index] ?? 0);
      [count, longest, slowest] = [count + 1, Math.max(longest, Math.min(...times)), Math.max(slowest, ...times)];
    }
    return botCommand(sight, decision);
  };
  for (const { id, sides } of missions) {
    const seats = sides.map((side) => side.id);
    for (let game = 1; game <= games; game++)
      playWithBots(
        { mission: id, seats, seed: `${seed}:timed:${game}` },
        seats.map(() => timed),
      );
  }
  console.log(
    `The longest of ${count} stretches between pauses: ${longest.toFixed(2)} ms ` +
      `(${slowest.toFixed(1)} ms by the wall clock in the unluckiest single run)`,
  );
  check(longest <= TARGETS.stretchMs, `no stretch over ${TARGETS.stretchMs} ms`);
}
