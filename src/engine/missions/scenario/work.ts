// Keeps a match within the limits that a document could not be checked against beforehand.
import type { Game } from '../../core/index.js';
import { endMatch } from '../../play/index.js';
import { SCENARIO_LIMITS as LIMITS } from './limits.js';
import type { Script } from './script.js';

/** Ends the match in a draw. Whatever else was decided on the way rested on rules that were cut short. */
function stop(game: Game, cause: string): void {
  game.events = game.events.filter(({ type }) => type !== 'match-finished');
  const rule = game.state.stack
    .flatMap(({ args }) => (args as { source?: { type: string; face?: string } }).source ?? [])
    .findLast(({ type }) => type === 'mission')?.face;
  const explanation = `The scenario ${cause}${rule ? `, in its rule "${rule}"` : ''}, so the referee has stopped the match.`;
  endMatch(game, { winners: [], reason: 'scenario-fault', explanation });
}

/** Counts work, and says whether the command may go on. If not, the match ends once the running step returns. */
export function spend({ bounded }: Script, game: Game, units: number): boolean {
  if (!bounded || (game.work += units) <= LIMITS.work) return true;
  game.halt ??= () => stop(game, 'gave the referee more work than one command may take');
  return false;
}

function excessIn({ state: { ships, pieces, stack } }: Game, effects: number): string | undefined {
  const surviving = ships.filter(({ status, fixture }) => !fixture && status !== 'destroyed' && status !== 'escaped');
  if (stack.length > LIMITS.nesting) return 'has rules that trigger each other without end';
  if (effects > LIMITS.effectsInRound) return `carried out more than ${LIMITS.effectsInRound} effects in one round`;
  if (surviving.length > LIMITS.ships) return `has more than ${LIMITS.ships} ships at once`;
  if (ships.length > LIMITS.shipsEver) return `has brought on more than ${LIMITS.shipsEver} ships and targets`;
  return pieces.length > LIMITS.pieces ? `has more than ${LIMITS.pieces} pieces on the table` : undefined;
}

/** Counts one more list of effects, and says whether it may begin. The count is stored, since a loop may ask questions. */
export function mayBegin(script: Script, game: Game): boolean {
  if (!script.bounded) return true;
  const { notes, round } = game.state;
  const effects = (notes['effects-in-round'] === round ? Number(notes.effects) : 0) + 1;
  Object.assign(notes, { effects, 'effects-in-round': round });
  const excess = excessIn(game, effects);
  if (excess) game.halt ??= () => stop(game, excess);
  return !excess && spend(script, game, 200);
}
