import { recordOf, shareOf } from '../../src/cli/simulation/summary.js';
import type { Dials } from '../../src/engine/bot/hard/plan.js';
import { type Player, playWithBots } from '../../src/engine/index.js';
import { median, quantile } from '../support/measure.js';
import { bot, counterBot, type Entrant, firstBot, randomPlayer } from './players.js';
import { check, cpuMs, percent, share } from './report.js';
import { REAL_SQUADS } from './squads.js';

const TARGETS = { hardWins: 0.7, roundMs: 2000, winsOverRandom: 0.9, flownOff: 0.02 };

interface Tally {
  won: number;
  lost: number;
  /** The games in which it lost a ship over an edge. */
  flownOff: number;
  /** Its processor time in each round. */
  roundMs: number[];
}

/**
 * Mirror dogfights in pairs. A pair has one squad, one seed and each side's salt in common, and the players change sides. The
 * other player is asked first, as the counter-bot must be, unless they `changeSeats` too. Then the games of a pair are the
 * same until the players first disagree, which takes the luck out of comparing two that are nearly alike.
 */
function duel(name: string, own: Entrant, other: Entrant, games: number, seed: string, changeSeats = false): Tally {
  const tally: Tally = { won: 0, lost: 0, flownOff: 0, roundMs: [] };
  for (let game = 0; game < games; game++) {
    const pair = Math.floor(game / 2);
    const force = { squads: [{ xws: REAL_SQUADS[pair % REAL_SQUADS.length] }] };
    const [side, otherSide] = game % 2 === 0 ? ['red', 'blue'] : ['blue', 'red'];
    const player = own(`${seed}:${pair}:${side}`);
    const spent = new Map<number, number>();
    const timed: Player = (sight, decision) => {
      const started = cpuMs();
      const command = player(sight, decision);
      const { round } = sight.view;
      if (round > 0) spent.set(round, (spent.get(round) ?? 0) + cpuMs() - started);
      return command;
    };
    const seats = changeSeats ? ['red', 'blue'] : [otherSide, side];
    const setup = { mission: 'dogfight', seed: `${seed}:${pair}`, seats, forces: { red: force, blue: force } };
    const players = seats.map((seated) => (seated === side ? timed : other(`${seed}:${pair}:${otherSide}`)));
    const { winners, flewOff } = recordOf(playWithBots(setup, players));
    tally.won += Number(winners.includes(side));
    tally.lost += Number(winners.includes(otherSide));
    tally.flownOff += Number(flewOff.includes(side));
    tally.roundMs.push(...spent.values());
  }
  const { won, lost, flownOff, roundMs } = tally;
  console.log(
    `${name}: won ${won} and lost ${lost} of ${games}, ${share(won, games)}; a ship flown off in ${flownOff}; processor time ` +
      `for a round ${median(roundMs).toFixed(0)} ms at the median and ${quantile(roundMs, 0.99).toFixed(0)} ms at p99`,
  );
  return tally;
}

export async function hardAgainstFirst(games: number, seed: string): Promise<void> {
  const { won, roundMs } = duel('hard against release 1', bot('hard'), await firstBot(), games, seed);
  check(won >= TARGETS.hardWins * games, `hard wins ${percent(TARGETS.hardWins)}% against release 1`);
  check(median(roundMs) < TARGETS.roundMs, `a median round of under ${TARGETS.roundMs} ms`);
}

/** Two equal players share the games only roughly, so one is weaker when its whole interval is below a half. */
const isWeaker = ({ won, lost }: Tally): boolean => shareOf(won, won + lost).interval[1] < 0.5;

export async function standardAgainstFirst(games: number, seed: string): Promise<void> {
  const tally = duel('standard against release 1', bot('standard'), await firstBot(), games, seed, true);
  check(!isWeaker(tally), 'standard is no weaker than release 1');
}

export function hardAgainstCounter(games: number, seed: string): void {
  let guess: Dials = new Map();
  let [dials, foreseen] = [0, 0];
  const watched: Entrant = (salt) => (sight, decision) => {
    const command = bot('hard')(salt)(sight, decision);
    if (decision.kind === 'dial') dials++;
    if (decision.kind === 'dial' && guess.get(decision.ship ?? '') === command.option) foreseen++;
    return command;
  };
  const tally = duel(
    'hard against the counter-bot',
    watched,
    counterBot((assumed) => (guess = assumed)),
    games,
    seed,
  );
  console.log(`The counter-bot foresaw ${share(foreseen, dials)} of ${dials} dials`);
  check(!isWeaker(tally), 'the counter-bot does not beat hard');
}

export function againstWeaker(games: number, seed: string): void {
  for (const careful of [false, true]) {
    const name = `standard against the ${careful ? 'careful ' : ''}random player`;
    const { won, flownOff } = duel(name, bot('standard'), randomPlayer(careful), games, seed);
    check(won >= TARGETS.winsOverRandom * games, `${name}: win ${percent(TARGETS.winsOverRandom)}%`);
    check(flownOff < TARGETS.flownOff * games, `${name}: fly off in under ${percent(TARGETS.flownOff)}%`);
  }
  check(
    isWeaker(duel('easy against standard', bot('easy'), bot('standard'), games, seed)),
    'easy is weaker than standard',
  );
}
