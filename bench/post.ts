// How often a dogfight changes hands under standing orders: npm run bench -- post [--games N] [--seed TEXT]
import { parseArgs } from 'node:util';
import { botCommand, type DecisionKind, nextOrdered, type Orders, referee, sightOf } from '../src/engine/index.js';
import { withoutPauses } from '../src/engine/pausing.js';
import { TOURNAMENT_SQUADS } from './tournament-squads.js';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '100' }, seed: { type: 'string', default: 'post' } },
});
const GAMES = Number(values.games);
if (!Number.isInteger(GAMES) || GAMES < 1) throw new Error('--games must be 1 or more');

const DELEGATED: DecisionKind[] = ['modify-dice', 'ability', 'order'];

interface Style extends Omit<Orders, 'plans'> {
  name: string;
  /** The kinds of decision for which the player has planned the very answer that they would give. */
  planned: DecisionKind[];
  target?: { handOvers?: number; aRound?: number };
}

const STYLES: Style[] = [
  { name: 'No orders', obvious: false, delegate: [], planned: [] },
  { name: '`obvious`', obvious: true, delegate: [], planned: [] },
  {
    name: 'And dice, abilities and order delegated',
    obvious: true,
    delegate: DELEGATED,
    planned: [],
    target: { handOvers: 30 },
  },
  {
    name: 'And actions and attacks planned',
    obvious: true,
    delegate: DELEGATED,
    planned: ['action', 'attack'],
    target: { aRound: 2 },
  },
];

/** A decision that the orders left to the player. */
interface Asked {
  seat: number;
  round: number;
  isDial: boolean;
}

/**
 * The player is the bot, but for taking what is obvious. Every style would then give the same answers, so one game
 * serves for all. Returns what each style left to be asked.
 */
function play(index: number): { asked: Asked[][]; rounds: number } {
  const { length } = TOURNAMENT_SQUADS;
  const [red, blue] = [index, index + 1 + (Math.floor(index / length) % (length - 1))].map((place) => ({
    squads: [{ xws: TOURNAMENT_SQUADS[place % length] }],
  }));
  const seed = `${values.seed}-${index}`;
  const { game } = referee.start({ mission: 'dogfight', seed, seats: ['red', 'blue'], forces: { red, blue } });
  const asked = STYLES.map((): Asked[] => []);
  while (!game.state.result) {
    const [seat = 0] = game.waitingFor();
    const [decision] = game.decisions([seat]);
    if (!decision) throw new Error('The match is waiting for nobody');
    const [{ kind, ship }, { round }] = [decision, game.state];
    const obvious = game.obviousOption(decision);
    const command = obvious
      ? { decision: decision.id, option: obvious }
      : botCommand(sightOf(game, seat), decision, seed);
    for (const [place, { planned, ...style }] of STYLES.entries()) {
      const plans = planned.includes(kind) ? [{ kind, ship, round, option: command.option }] : [];
      if (withoutPauses(nextOrdered(game, seat, { ...style, plans }))) continue;
      asked[place]?.push({ seat, round, isDial: kind === 'dial' || kind === 'confirm-dials' });
    }
    game.apply(command, [seat]);
  }
  return { asked, rounds: game.state.round };
}

/** The round of each change of hands. Both players set dials at once, so whoever has the match sets theirs first. */
function handOvers(asked: Asked[]): number[] {
  const rounds: number[] = [];
  let [holder, planned] = [asked[0]?.seat, 0];
  for (const { seat, round, isDial } of asked) {
    if (isDial && round === planned) continue;
    if (isDial) planned = round;
    const next = isDial ? asked.find((one) => one.isDial && one.round === round && one.seat !== holder)?.seat : seat;
    if (next === undefined || next === holder) continue;
    holder = next;
    rounds.push(round);
  }
  return rounds;
}

function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

const games = Array.from({ length: GAMES }, (_, index) => play(index));
console.log(`Medians of ${GAMES} dogfights, which last ${median(games.map(({ rounds }) => rounds))} rounds.\n`);
console.log('| Orders | Decisions | Hand-overs | A round, after set-up |\n| --- | --- | --- | --- |');
for (const [place, { name, target }] of STYLES.entries()) {
  const played = games.map(({ asked: { [place]: asked = [] }, rounds }) => ({
    asked,
    rounds,
    changes: handOvers(asked),
  }));
  const decisions = median(played.map(({ asked }) => asked.length));
  const inAll = median(played.map(({ changes }) => changes.length));
  const aRound = median(played.map(({ changes, rounds }) => changes.filter((round) => round > 0).length / rounds));
  console.log(`| ${name} | ${decisions} | ${inAll} | ${aRound.toFixed(1)} |`);
  if (inAll <= (target?.handOvers ?? Infinity) && aRound <= (target?.aRound ?? Infinity)) continue;
  console.error(`MISSED: ${JSON.stringify(target)}`);
  process.exitCode = 1;
}
