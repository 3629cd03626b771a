import { type Context, type Flow, type Hooks, isInPlay } from '../../../core/index.js';
import { all, must, ranIntoYou, roll, rolledDamage } from '../../vocabulary/index.js';

export const punishesOverlap = (does: (context: Context<unknown>) => Flow): Hooks => ({
  enemy: {
    afterManeuver: must({
      when: all(ranIntoYou, ({ subject }) => isInPlay(subject)),
      do: ({ self }) => roll(self),
      later: { punish: (context) => rolledDamage(context) && does(context) },
    }),
  },
});
