import { assign, must, pilot } from '../../vocabulary/index.js';

export const kyloRen = pilot('kyloren', {
  hitByAttack: must({ limit: 'round', do: (context) => assign(context, context.attacker, 'illshowyouthedarkside') }),
});
