import { assign, must, pilot } from '../../vocabulary/index.js';

export const captainRex = pilot('captainrex', {
  afterAttacking: must({ do: (context) => assign(context, context.defender, 'suppressivefire') }),
});
