import { isDuringAttack } from '../../../play/index.js';
import { all, defending, pilot, type Predicate, tokenIs } from '../../vocabulary/index.js';

/** Paying for a weapon comes before there is a defender. */
const attacksYou: Predicate = all(
  defending,
  ({ game, subject, attacker }) => subject === attacker && isDuringAttack(game),
);

export const darkCurse = pilot('darkcurse', {
  anyShip: {
    cannotSpend: all(tokenIs('focus'), attacksYou),
    cannotModify: all(({ event }) => event.pool === 'attack' && event.change === 'reroll', attacksYou),
  },
});
