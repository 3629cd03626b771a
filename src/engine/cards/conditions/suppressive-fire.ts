import type { Context, Ship } from '../../core/index.js';
import { pilotOf } from '../../play/index.js';
import { atOnce, condition, plus, removeThis, squadShips } from '../vocabulary/index.js';

/** A position may state the condition without saying who assigned it. */
function rex(context: Context<unknown>): Ship | undefined {
  const { by } = context.condition;
  return by ? context.game.ship(by) : squadShips(context, 'enemy').find((ship) => pilotOf(ship)?.xws === 'captainrex');
}

export const suppressiveFire = condition('suppressivefire', {
  attackDice: plus(-1, (context) => context.defender !== rex(context)),
  targetDeclared: atOnce({ quiet: true, when: (context) => context.defender === rex(context), do: removeThis }),
  endOfCombat: atOnce({ quiet: true, when: (context) => !rex(context)?.round.attacks, do: removeThis }),
  anyShip: {
    shipRemoved: atOnce({
      quiet: true,
      when: (context) => (rex(context)?.status ?? 'destroyed') === 'destroyed',
      do: removeThis,
    }),
  },
});
