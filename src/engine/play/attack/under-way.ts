import type { Attack, Game } from '../../core/index.js';

export const EXCHANGE = 'exchange-fire';

export function currentAttack(game: Game): Attack {
  if (!game.state.attack) throw new Error('No attack is under way');
  return game.state.attack;
}

/**
 * "During an attack": once the weapon is paid for, and until "after attacking" abilities resolve. It holds too of an
 * attack that is only supposed.
 */
export const isDuringAttack = ({ attack, state }: Game): boolean =>
  attack !== state.attack || state.stack.some(({ step }) => step === EXCHANGE);

/** The attack that things happen during, if there is one. */
export const attackUnderWay = (game: Game): Attack | null => (game.attack && isDuringAttack(game) ? game.attack : null);
