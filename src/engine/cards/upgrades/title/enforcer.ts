import { isInArc, must, only, receive, upgrade } from '../../vocabulary/index.js';

export const enforcer = upgrade('enforcer', {
  afterDefending: must({
    when: ({ self, attacker }) => isInArc(self, attacker, [1, 3], ['bullseye']),
    impact: only.gives('stress', 'attacker'),
    do: ({ attacker }) => receive(attacker, 'stress'),
  }),
});
