import { damageShipsNear, must, upgrade } from '../../vocabulary/index.js';

export const deadMansSwitch = upgrade('deadmansswitch', {
  destroyed: must({ do: (context) => damageShipsNear(context, context.self) }),
});
