import { add, all, opponentInArc, upgrade, withPrimary } from '../../vocabulary/index.js';

export const finn = upgrade('finn', {
  modifyAttack: add('blank', { when: all(withPrimary, opponentInArc) }),
  modifyDefense: add('blank', { when: opponentInArc }),
});
