import { all, defending, pilot, type Predicate, tokenIs } from '../../vocabulary/index.js';

const attacksYou: Predicate = all(defending, ({ subject, attacker }) => subject === attacker);

export const darkCurse = pilot('darkcurse', {
  anyShip: {
    cannotSpend: all(tokenIs('focus'), attacksYou),
    cannotModify: all(({ event }) => event.pool === 'attack' && event.change === 'reroll', attacksYou),
  },
});
