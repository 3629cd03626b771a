import { must, suffer, upgrade } from '../../vocabulary/index.js';

export const chopperCrew = upgrade('chopper', {
  actsWhileStressed: () => true,
  afterAction: must({ when: ({ event }) => event.stressed, do: (context) => suffer(context, context.self) }),
});
