import { endSpan, hasToken, step, timing, type Token } from '../../core/index.js';
import { removeDestroyed } from '../damage/destruction.js';
import { shipsInPlay } from '../table.js';
import { takeTokens } from '../tokens/tokens.js';

declare module '../../core/hooks.js' {
  // In the order in which they come.
  interface Timings {
    startOfEnd: Nothing;
    /** After tokens are cleared. */
    duringEnd: Nothing;
    endOfRound: Nothing;
  }
  interface Checks {
    keepsToken: { token: Token };
  }
}

const CLEARED: Token[] = ['focus', 'evade', 'tractor-beam', 'weapons-disabled', 'reinforce-fore', 'reinforce-aft'];

export const endPhase = step<object>('end-phase', {
  start: () => [removeDestroyed({}), timing('startOfEnd', {})],
  'start-over': (game) => {
    endSpan(game, 'turn');
    return removeDestroyed({});
  },
  clear: (game) => {
    for (const ship of shipsInPlay(game)) {
      for (const token of CLEARED) {
        if (hasToken(ship, token) && !game.holds('keepsToken', ship, { token })) takeTokens(game, ship, token);
      }
    }
    return [timing('duringEnd', {}), timing('endOfRound', {})];
  },
});
