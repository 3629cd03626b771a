import { assign, canAssign, must, only, pilot } from '../../vocabulary/index.js';

export const kyloRen = pilot('kyloren', {
  hitByAttack: must({
    limit: 'round',
    impact: only.assignsCondition('attacker'),
    when: canAssign,
    do: (context) => assign(context, context.attacker, 'illshowyouthedarkside'),
  }),
});
