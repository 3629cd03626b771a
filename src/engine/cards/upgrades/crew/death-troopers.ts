import { all, atRange, isInArc, must, receive, upgrade } from '../../vocabulary/index.js';

export const deathTroopers = upgrade('deathtroopers', {
  otherFriendly: {
    defenseBegins: must({
      when: all(atRange(1), ({ self, attacker }) => isInArc(attacker, self, [1, 3])),
      do: ({ attacker }) => receive(attacker, 'stress'),
    }),
  },
});
