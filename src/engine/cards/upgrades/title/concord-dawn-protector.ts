import { add, all, isInArc, opponentInArc, upgrade } from '../../vocabulary/index.js';

export const concordDawnProtector = upgrade('concorddawnprotector', {
  modifyDefense: add('evade', {
    mode: 'first',
    when: all(opponentInArc, ({ self, attacker }) => isInArc(attacker, self, [1, 1])),
  }),
});
