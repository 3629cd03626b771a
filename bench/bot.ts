// How well the bot plays, against its targets: npm run bench -- bot [--games N] [--duels N] [--seed TEXT]
import { parseArgs } from 'node:util';
import { type GameRecord, recordOf, shareOf } from '../src/cli/simulation/summary.js';
import { unitOf } from '../src/engine/bot/unit.js';
import { riskOfLeaving, spotAt } from '../src/engine/bot/moves.js';
import {
  botCommand,
  botCommandInSteps,
  edgesCrossed,
  MISSIONS,
  type Player,
  playWithBots,
} from '../src/engine/index.js';
import { SAMPLES } from '../src/engine/missions/kit/index.js';
import { inset } from '../src/engine/play/index.js';
import { pick, randomCommand, randomFrom } from '../src/engine/testing/random-play.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '50' },
    duels: { type: 'string', default: '200' },
    seed: { type: 'string', default: 'bench' },
  },
});
const [GAMES, DUELS, SEED] = [Number(values.games), Number(values.duels), values.seed];
if (![GAMES, DUELS].every((count) => Number.isInteger(count) && count > 0)) throw new Error('Counts must be 1 or more');

const TARGETS = { duelsWon: 0.9, flownOff: 0.02, earned: 0.8, stretchMs: 5 };

function check(isMet: boolean, target: string): void {
  if (isMet) return;
  console.error(`MISSED: ${target}`);
  process.exitCode = 1;
}

const percent = (rate: number): string => (100 * rate).toFixed(0);

function share(count: number, total: number): string {
  const { rate, interval } = shareOf(count, total);
  return `${percent(rate)}% (${interval.map(percent).join('-')})`;
}

const cpuMs = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

/** Sets each dial at random among the maneuvers that end on the table, or that also leave a way to stay on it. */
function randomFlyer(random: () => number, looksAhead: boolean, otherwise: Player): Player {
  return (sight, decision) => {
    const ship = sight.view.ships.find(({ id }) => id === decision.ship);
    if (decision.kind !== 'dial' || !ship?.pose) return otherwise(sight, decision);
    const { box, moves, stress } = unitOf(sight.rulebook, ship, ship.pose, 1);
    const table = inset(sight.view.area, 0);
    const safe = decision.options.filter(
      ({ pose, difficulty }) =>
        pose &&
        !(difficulty === 'red' && stress > 0) &&
        edgesCrossed({ base: ship.base, pose }, sight.view.area).length === 0 &&
        !(looksAhead && riskOfLeaving({ box, moves, table, bounds: table }, spotAt(pose), 1) > 0),
    );
    return { decision: decision.id, option: safe.length > 0 ? pick(random, safe).id : decision.default };
  };
}

/** Mirror dogfights of the four ready squads, with the bot as red and as blue by turns. */
function duel(name: string, opponent: (random: () => number) => Player): void {
  const squads = Object.values(SAMPLES);
  const started = cpuMs();
  let [won, flownOff, theyFlewOff] = [0, 0, 0];
  for (let game = 0; game < DUELS; game++) {
    const force = { squads: [{ xws: squads[Math.floor(game / 2) % squads.length] }] };
    const seats = game % 2 === 0 ? ['red', 'blue'] : ['blue', 'red'];
    const setup = { mission: 'dogfight', seed: `${SEED}:${name}:${game}`, seats, forces: { red: force, blue: force } };
    const { winners, flewOff } = recordOf(playWithBots(setup, { 1: opponent(randomFrom(game)) }));
    const [own = '', other = ''] = seats;
    won += Number(winners.includes(own));
    flownOff += Number(flewOff.includes(own));
    theyFlewOff += Number(flewOff.includes(other));
  }
  console.log(
    `Against ${name}: won ${won} of ${DUELS}, ${share(won, DUELS)}; lost a ship over an edge in ${flownOff}, ` +
      `and the opponent in ${theyFlewOff}; ${((cpuMs() - started) / DUELS).toFixed(0)} ms of CPU a game`,
  );
  check(won >= TARGETS.duelsWon * DUELS, `win ${percent(TARGETS.duelsWon)}% against ${name}`);
  check(flownOff < TARGETS.flownOff * DUELS, `fly off in under ${percent(TARGETS.flownOff)}% against ${name}`);
}

/** A side met its objective, and no other side lost a ship over an edge at any time. */
const isEarned = ({ winners, reason, flewOff }: GameRecord): boolean =>
  winners.length > 0 &&
  ['objective', 'destruction'].includes(reason) &&
  flewOff.every((side) => winners.includes(side));

function playMissions(): void {
  console.log('\n| Mission | Wins, with the 95% interval | Draws | Earned | Rounds | CPU ms |\n|-|-|-|-|-|-|');
  for (const { id, sides } of MISSIONS) {
    const seats = sides.map((side) => side.id);
    const started = cpuMs();
    const records = Array.from({ length: GAMES }, (_, game) =>
      recordOf(playWithBots({ mission: id, seats, seed: `${SEED}:${game + 1}` })),
    );
    const count = (test: (record: GameRecord) => boolean): number => records.filter(test).length;
    const cells = [
      `\`${id}\``,
      seats
        .map(
          (side) =>
            `${side} ${share(
              count(({ winners }) => winners.includes(side)),
              GAMES,
            )}`,
        )
        .join(', '),
      `${percent(count(({ winners }) => winners.length === 0) / GAMES)}%`,
      `${percent(count(isEarned) / GAMES)}%`,
      (records.reduce((total, { rounds }) => total + rounds, 0) / GAMES).toFixed(1),
      ((cpuMs() - started) / GAMES).toFixed(0),
    ];
    console.log(`| ${cells.join(' | ')} |`);
    check(count(isEarned) >= TARGETS.earned * GAMES, `a side earns ${percent(TARGETS.earned)}% of ${id}`);
    if (id === 'trench-run-extended')
      check(count(({ objective }) => objective === 'destroy-death-star') > 0, 'the Death Star is sometimes destroyed');
  }
}

/**
 * The bot always thinks alike, so each decision is step through three times and a stretch counts at its quickest.
 * That leaves out the garbage collector and other processes, which strike anywhere; the slowest of all is shown too.
 */
function timeStretches(): void {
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
  for (const { id, sides } of MISSIONS) {
    const seats = sides.map((side) => side.id);
    for (const game of [1, 2])
      playWithBots(
        { mission: id, seats, seed: `${SEED}:timed:${game}` },
        seats.map(() => timed),
      );
  }
  console.log(
    `\nThe longest of ${count} stretches between pauses: ${longest.toFixed(2)} ms ` +
      `(${slowest.toFixed(1)} ms by the wall clock in the unluckiest single run)`,
  );
  check(longest <= TARGETS.stretchMs, `no stretch over ${TARGETS.stretchMs} ms`);
}

duel('the random player', (random) => randomFlyer(random, false, (_, decision) => randomCommand(random, decision)));
duel('the careful random player', (random) => randomFlyer(random, true, botCommand));
playMissions();
timeStretches();
