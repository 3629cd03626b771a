import { add, all, defenderInArc, isAtRange, opponentInArc, upgrade } from '../../vocabulary/index.js';

export const concordDawnProtector = upgrade('concorddawnprotector', {
  modifyDefense: add('evade', {
    mode: 'first',
    when: all(defenderInArc, opponentInArc, (context) => isAtRange(context, context.attacker, 1)),
  }),
});
