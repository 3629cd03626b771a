// Plays on from a moment in a few ways, to find one that comes to the question that is open.
import {
  answer,
  type Command,
  copyJson,
  type Decision,
  decisionsFor,
  type Game,
  isFlying,
  type Option,
  push,
  Refusal,
  run,
} from '../core/index.js';
import type { GameView } from '../view/index.js';
import type { Moment } from './moments.js';
import { setUpAgain } from './muster.js';
import type { Sight } from './sight.js';

const MOST_DEPARTURES = 2;

/** In set-up, the next thing that the view has on the table and the game has not. */
function placing({ state }: Game, { id: decision, options }: Decision, view: GameView): Command | undefined {
  const piece = view.pieces[state.pieces.length];
  for (const { id: option, ship, input } of options) {
    const isPiece = piece && [piece.shape, piece.kind].some((name) => name && option.endsWith(name));
    const pose = ship ? view.ships.find(({ id }) => id === ship)?.pose : isPiece && piece.pose;
    if (pose && input?.type === 'pose') return { decision, option, input: pose };
  }
  return undefined;
}

function answerAsUsual(game: Game, decision: Decision, view: GameView): void {
  const seats = [decision.seat];
  const placed = view.phase === 'setup' ? placing(game, decision, view) : undefined;
  const command = placed ?? { decision: decision.id, option: decision.default };
  try {
    answer(game, command, seats);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    answer(game, { ...command, input: undefined }, seats);
  }
}

/** One way of using each card or action besides the default, and first that of the card which asks. */
function departuresFrom({ options, kind, default: usual }: Decision, view: GameView): Option[] {
  if (kind === 'place') return [];
  const nameOf = ({ id, source, purpose }: Option): string =>
    kind === 'choice' ? id : `${source?.card ?? ''} ${purpose ?? id}`;
  const isAsking = ({ source }: Option): number => Number(source?.card === view.pending[0]?.source?.card);
  return options
    .filter(({ id, purpose }) => id !== usual && purpose !== 'mute')
    .filter((option, index, all) => all.findIndex((other) => nameOf(other) === nameOf(option)) === index)
    .sort((a, b) => isAsking(b) - isAsking(a));
}

interface Pause {
  game: Game;
  decision: Decision;
  /** Whether all of the departures have been made. */
  isNew: boolean;
}

/** Each question on the lines of play that depart so many times from the defaults. It uses the game up. */
function* pausesIn(game: Game, view: GameView, departures: number): Generator<Pause> {
  const seats = [...game.state.seats.keys()];
  for (let [decision] = decisionsFor(game, seats); decision; [decision] = decisionsFor(game, seats)) {
    if (game.state.phase !== view.phase) return;
    yield { game, decision, isNew: departures === 0 };
    for (const { id: option } of departures > 0 ? departuresFrom(decision, view) : []) {
      const branch = game.copy();
      answer(branch, { decision: decision.id, option }, seats);
      yield* pausesIn(branch, view, departures - 1);
    }
    answerAsUsual(game, decision, view);
  }
}

/** Gives back what the abilities under way may have cost, so that they can be used again. */
function refund(game: Game): void {
  for (const ship of game.state.ships.filter(isFlying)) {
    const { stress, ...tokens } = ship.tokens;
    ship.tokens = { ...tokens, focus: (tokens.focus ?? 0) + 1, evade: (tokens.evade ?? 0) + 1 };
    if (ship.energy !== undefined) ship.energy += 3;
    for (const upgrade of ship.upgrades) game.alter(upgrade, { discarded: false });
  }
  const { attack } = game.state;
  if (attack) game.ship(attack.attacker).locks.push(attack.defender);
}

/** The questions on every line of play from these moments, the plainest lines first. */
export function* pausesFrom(table: Game, sight: Sight, moments: Moment[]): Generator<Pause & Pick<Moment, 'frames'>> {
  const { view } = sight;
  for (let departures = 0; departures <= MOST_DEPARTURES; departures++) {
    if (view.phase === 'setup') {
      const game = setUpAgain(sight, table.state.chance.seed);
      run(game);
      for (const pause of pausesIn(game, view, departures)) yield { ...pause, frames: [] };
      continue;
    }
    for (const isRefunded of departures === 0 ? [false, true] : [true, false]) {
      for (const { frames, call, rewind } of moments) {
        if (!call) continue;
        const game = table.copy();
        if (isRefunded) refund(game);
        Object.assign(game.state, { attack: null, roll: null });
        rewind?.(game);
        push(game, copyJson(call));
        run(game);
        for (const pause of pausesIn(game, view, departures)) yield { ...pause, frames };
      }
    }
  }
}
