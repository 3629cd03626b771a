import { isInArc, must, receive, upgrade } from '../../vocabulary/index.js';

export const tactician = upgrade('tactician', {
  afterAttacking: must({
    when: ({ self, defender }) => isInArc(self, defender, [2, 2]),
    do: ({ defender }) => receive(defender, 'stress'),
  }),
});
