import { isInArc, must, receive, upgrade } from '../../vocabulary/index.js';

export const enforcer = upgrade('enforcer', {
  afterDefending: must({
    when: ({ self, attacker }) => isInArc(self, attacker, [1, 3], ['bullseye']),
    do: ({ attacker }) => receive(attacker, 'stress'),
  }),
});
