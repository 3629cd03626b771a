// A view shows the table but not the steps under way. Those are found by playing the turn again on a copy of the table.
import { copyJson, type Frame, type Game, isInPlay } from '../core/index.js';
import type { GameView } from '../view/index.js';
import { type Moment, momentsOf } from './moments.js';
import { emptyGame } from './muster.js';
import { asksAsShown, isSameQuestion, openAsShown, standInFor } from './question.js';
import { pausesFrom } from './replay.js';
import { declared, recallRound } from './round.js';
import { drawSecrets } from './secrets.js';
import type { Sight } from './sight.js';
import { hasComeTo, withStepsOf } from './steps.js';
import { layTable } from './table.js';

export interface Rebuilt {
  game: Game;
  /** False if the open question is only a stand-in, whose answers do nothing. */
  isPlayable: boolean;
}

/** How many questions a replay may come to before it is given up. */
const MOST_PAUSES = 300;

/** The rules throw at steps that do not fit a table, which only means that these are not the ones. */
function fits(game: Game, view: GameView, seat: number): boolean {
  try {
    return asksAsShown(game, view, seat);
  } catch {
    return false;
  }
}

function withFrames(table: Game, frames: Frame[]): Game {
  const game = table.copy();
  game.state.stack = copyJson(frames);
  return game;
}

/** The table and its secrets, with nothing under way on it. */
export function tableFor(sight: Sight, seat: number, seed: string): Game {
  const { view, seats } = sight;
  const table = emptyGame(sight, seed);
  layTable(table, sight);
  drawSecrets(table, sight, seats[seat]?.side ?? '');
  recallRound(table, view);
  if (view.attack) {
    const { attackDice, defenseDice } = view.attack;
    table.state.attack = { ...declared(table, view.attack), ...copyJson({ attackDice, defenseDice }) };
  }
  return table;
}

/** A whole game that looks the same from the seat. `seed` settles what the seat cannot see, and the dice to come. */
export function rebuild(sight: Sight, seat: number, seed: string): Rebuilt {
  const { view } = sight;
  const table = tableFor(sight, seat, seed);
  if (view.result) return { game: table.copy(), isPlayable: true };
  const moments = view.phase === 'setup' ? [] : momentsOf(table, view);
  for (const { frames, rewind } of moments.filter(({ call }) => !call)) {
    const game = withFrames(table, frames);
    rewind?.(game);
    if (fits(game, view, seat)) return { game, isPlayable: true };
  }
  const [shown] = view.pending;
  let nearest: Game | undefined;
  let pauses = 0;
  for (const { game: replay, decision, isNew, frames } of pausesFrom(table, sight, moments)) {
    if (++pauses > MOST_PAUSES) break;
    if (view.phase === 'setup' && (!nearest || hasComeTo(replay, view)) && isNew)
      nearest = withStepsOf(table, replay.state, frames);
    if (!isNew || !hasComeTo(replay, view)) continue;
    if (shown ? !isSameQuestion(decision, shown) : !view.waitingFor.includes(decision.seat)) continue;
    const game = withStepsOf(table, replay.state, frames);
    if (fits(game, view, seat)) return { game, isPlayable: true };
  }
  const game = nearest ?? withFrames(table, goingOn(table, view, moments[0]));
  game.state.stack.push(standInFor(view));
  openAsShown(game, view);
  return { game, isPlayable: false };
}

/** What follows a stand-in: the rest of the round, with the active ship's move if it has not made it. */
function goingOn(table: Game, { phase, active, attack }: GameView, moment?: Moment): Frame[] {
  const frames = copyJson(moment?.frames ?? []);
  const ship = active ? table.ship(active) : undefined;
  const isYetToMove = phase === 'activation' && !attack && ship && isInPlay(ship) && ship.dial?.revealed === false;
  if (isYetToMove && moment?.call) frames.at(-1)?.queue.push(copyJson(moment.call));
  return frames;
}
