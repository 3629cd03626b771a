import { assign, defenderInArc, forOneResult, pilot } from '../../vocabulary/index.js';

export const crimsonLeader = pilot('crimsonleader', {
  modifyAttack: forOneResult(['hit', 'crit'], {
    when: defenderInArc,
    do: (context) => assign(context, context.defender, 'rattled'),
  }),
});
