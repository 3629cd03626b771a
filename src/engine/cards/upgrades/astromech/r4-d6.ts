import { may, receive, upgrade } from '../../vocabulary/index.js';

export const r4d6 = upgrade('r4d6', {
  hitByAttack: may({
    when: ({ attack }) => attack.hits >= 3,
    do: ({ self, attack }) => {
      const canceled = attack.hits - 2;
      attack.hits = 2;
      return receive(self, 'stress', canceled);
    },
  }),
});
