import { isInArc, must, only, receive, upgrade } from '../../vocabulary/index.js';

export const tactician = upgrade('tactician', {
  afterAttacking: must({
    when: ({ self, defender }) => isInArc(self, defender, [2, 2]),
    impact: only.gives('stress', 'defender'),
    do: ({ defender }) => receive(defender, 'stress'),
  }),
});
