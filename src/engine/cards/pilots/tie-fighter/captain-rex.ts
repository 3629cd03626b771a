import { assign, canAssign, must, only, pilot } from '../../vocabulary/index.js';

export const captainRex = pilot('captainrex', {
  afterAttacking: must({
    impact: only.assignsCondition('defender'),
    when: canAssign,
    do: (context) => assign(context, context.defender, 'suppressivefire'),
  }),
});
