import { add, all, defenderInArc, isInArc, upgrade } from '../../vocabulary/index.js';

export const fearlessness = upgrade('fearlessness', {
  modifyAttack: add('hit', { when: all(defenderInArc, ({ self, defender }) => isInArc(defender, self, [1, 1])) }),
});
