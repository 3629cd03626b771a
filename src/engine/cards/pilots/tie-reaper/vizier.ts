import { hasToken, type Token } from '../../../core/index.js';
import { all, atRange, chosenToken, flewAtSpeed, focusOrEvade, handOver, may, pilot } from '../../vocabulary/index.js';

export const vizier = pilot('vizier', {
  otherFriendly: {
    afterManeuver: may({
      when: all(flewAtSpeed(1), ({ event }) => event.overlapped.length === 0, atRange(1)),
      choices: ({ self }) => focusOrEvade().filter(({ id }) => hasToken(self, id as Token)),
      do: (context) => handOver(context.self, context.subject, chosenToken(context)),
    }),
  },
});
