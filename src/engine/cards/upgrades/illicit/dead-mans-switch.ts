import { must, splash, upgrade } from '../../vocabulary/index.js';

export const deadMansSwitch = upgrade('deadmansswitch', {
  destroyed: must({ do: (context) => splash(context, context.self) }),
});
