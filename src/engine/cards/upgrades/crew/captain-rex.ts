import { may, missed, receive, upgrade } from '../../vocabulary/index.js';

export const captainRexCrew = upgrade('captainrex', {
  afterAttacking: may({ when: missed, do: ({ self }) => receive(self, 'focus') }),
});
