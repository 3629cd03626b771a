// Carries the steps under way in a replay over to the table of the view.
import { copyJson, type Frame, type Game, isFlying, type Json, type State } from '../core/index.js';
import { distanceBetween } from '../geometry/index.js';
import type { GameView } from '../view/index.js';

/** Whether a replay has come as far as the view, by all that the view tells of that. */
export function hasComeTo({ state }: Game, view: GameView): boolean {
  const { attack, roll, ships, pieces } = state;
  if (view.phase === 'setup')
    return (
      pieces.length === view.pieces.length &&
      ships.filter(isFlying).length === view.ships.filter(({ pose }) => pose).length
    );
  const rolled = (dice?: unknown[]): boolean | undefined => dice && dice.length > 0;
  const active = view.ships.find(({ id }) => id === view.active);
  const replayed = ships.find(({ id }) => id === view.active);
  return (
    attack?.defender === view.attack?.defender &&
    !roll === !view.roll &&
    // An ability can add dice or cancel them all, and then the question itself has to tell.
    (view.pending.length > 0 ||
      (rolled(attack?.attackDice) === rolled(view.attack?.attackDice) &&
        rolled(attack?.defenseDice) === rolled(view.attack?.defenseDice) &&
        (!active?.pose || !replayed || distanceBetween(active.pose, replayed.pose) < 1))) &&
    Boolean(replayed?.dial?.revealed) === Boolean(active?.dial.revealed)
  );
}

/** Points a replay's steps at the table's own bumps and damage cards. */
function fitted(value: Json, table: Game): Json {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => fitted(item, table));
  const copy = Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fitted(item, table)]));
  const ship = table.state.ships.find(({ id }) => id === copy.ship);
  if (ship && 'overlapped' in copy) copy.overlapped = [...ship.touching];
  if (ship && Number(copy.uid) > table.state.counters.uid) copy.uid = ship.damage.at(-1)?.uid ?? 0;
  return copy;
}

/** The table, with the steps of a replay and what they keep in the state. */
export function withStepsOf(table: Game, replay: State, frames: Frame[]): Game {
  const game = table.copy();
  const { state } = game;
  state.stack = [...copyJson(frames), ...(fitted(replay.stack as unknown as Json, table) as unknown as Frame[])];
  Object.assign(state, copyJson({ waitingAttacks: replay.waitingAttacks, spent: replay.spent, notes: replay.notes }));
  if (state.attack && replay.attack) {
    const { attackDice, defenseDice } = state.attack;
    state.attack = { ...copyJson(replay.attack), attackDice, defenseDice };
  }
  for (const ship of state.ships) {
    const { actions = [], attacks = 0, activated = false } = replay.ships.find(({ id }) => id === ship.id)?.round ?? {};
    Object.assign(ship.round, { actions: [...actions], attacks, activated });
  }
  if (state.phase === 'setup')
    state.sides.forEach((side, index) => (side.obstacles = [...(replay.sides[index]?.obstacles ?? [])]));
  return game;
}
