import { flew, must, pilot, receive } from '../../vocabulary/index.js';

export const kadSolus = pilot('kadsolus', {
  afterManeuver: must({ when: flew('red'), do: ({ self }) => receive(self, 'focus', 2) }),
});
