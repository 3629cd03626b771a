import type { DiceEvent } from '../../../play/index.js';
import {
  all,
  atOnce,
  flag,
  isAtRange,
  isFlagged,
  pilot,
  type Predicate,
  wingmanDefends,
} from '../../vocabulary/index.js';

const rerollsAgainstWingman: Predicate<DiceEvent> = all(
  ({ event, game, subject }) => event.pool === 'attack' && game.attack?.attacker === subject.id,
  wingmanDefends,
  (context) => isAtRange(context, context.defender, 1, 2),
);

// The one die is for the whole roll, however many abilities could reroll it.
export const magvaYarro = pilot('magvayarro', {
  anyShip: {
    rerollLimit: (most, context) =>
      rerollsAgainstWingman(context) ? Math.min(most, isFlagged(context, context.subject) ? 0 : 1) : most,
    diceRerolled: atOnce({
      quiet: true,
      when: all(({ event: { ship, by = ship, count } }) => by === ship && count !== 0, rerollsAgainstWingman),
      do: (context) => flag(context, context.subject, 'exchange'),
    }),
  },
});
