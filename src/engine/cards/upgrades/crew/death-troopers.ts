import { all, atRange, isInArc, must, only, receive, upgrade } from '../../vocabulary/index.js';

export const deathTroopers = upgrade('deathtroopers', {
  otherFriendly: {
    defenseBegins: must({
      when: all(atRange(1), ({ self, attacker }) => isInArc(attacker, self, [1, 3])),
      impact: only.gives('stress', 'attacker'),
      do: ({ attacker }) => receive(attacker, 'stress'),
    }),
  },
});
