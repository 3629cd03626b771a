import { freeAction, receive, upgrade } from '../../vocabulary/index.js';

export const dauntless = upgrade('dauntless', {
  afterManeuver: freeAction(
    {},
    { when: ({ event }) => event.overlapped.length > 0, later: { stress: ({ self }) => receive(self, 'stress') } },
  ),
});
