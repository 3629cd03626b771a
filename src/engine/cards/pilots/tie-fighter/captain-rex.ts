import { assign, must, only, pilot } from '../../vocabulary/index.js';

export const captainRex = pilot('captainrex', {
  afterAttacking: must({
    impact: only.assignsCondition('defender'),
    do: (context) => assign(context, context.defender, 'suppressivefire'),
  }),
});
