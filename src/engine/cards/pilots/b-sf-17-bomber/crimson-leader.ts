import { all, assign, canAssign, defenderInArc, forOneResult, pilot } from '../../vocabulary/index.js';

export const crimsonLeader = pilot('crimsonleader', {
  modifyAttack: forOneResult(['hit', 'crit'], {
    when: all(defenderInArc, canAssign),
    do: (context) => assign(context, context.defender, 'rattled'),
  }),
});
