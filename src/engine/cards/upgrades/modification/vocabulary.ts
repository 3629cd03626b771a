import { type Context, type Flow, type Hooks, isInPlay } from '../../../core/index.js';
import { afterAllOthers, all, ranIntoYou, roll, rolledDamage } from '../../vocabulary/index.js';

/** The roll follows the other ship's own abilities, such as recovering a shield, whoever has initiative. */
export const punishesOverlap = (does: (context: Context<unknown>) => Flow): Hooks => ({
  enemy: {
    afterManeuver: afterAllOthers({
      when: all(ranIntoYou, ({ subject }) => isInPlay(subject)),
      do: ({ self }) => roll(self),
      later: { punish: (context) => rolledDamage(context) && does(context) },
    }),
  },
});
