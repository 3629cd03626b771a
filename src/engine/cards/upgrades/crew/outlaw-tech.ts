import { flew, may, receive, upgrade } from '../../vocabulary/index.js';

export const outlawTech = upgrade('outlawtech', {
  afterManeuver: may({ when: flew('red'), do: ({ self }) => receive(self, 'focus') }),
});
