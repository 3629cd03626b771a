import { flew, must, only, pilot, receive } from '../../vocabulary/index.js';

export const kadSolus = pilot('kadsolus', {
  afterManeuver: must({
    when: flew('red'),
    impact: only.gives('focus', 'self'),
    do: ({ self }) => receive(self, 'focus', 2),
  }),
});
