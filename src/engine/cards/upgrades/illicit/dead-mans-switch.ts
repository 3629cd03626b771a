import { damageShipsNear, must, upgrade } from '../../vocabulary/index.js';

export const deadMansSwitch = upgrade('deadmansswitch', {
  becomesDestroyed: must({ when: ({ event }) => !event.fled, do: (context) => damageShipsNear(context, context.self) }),
});
