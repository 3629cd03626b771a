import { discardThis, friendlyBomb, may, roll, upgrade } from '../../vocabulary/index.js';

export const deflectivePlating = upgrade('deflectiveplating', {
  wouldSufferBomb: may({
    when: friendlyBomb,
    do: ({ self, event }) => {
      event.prevented = true;
      return roll(self);
    },
    later: { wear: (context) => context.rolled.includes('hit') && discardThis(context) },
  }),
});
