import { may, pilot } from '../../vocabulary/index.js';

export const bossk = pilot('bossk', {
  attackHits: may({
    when: ({ attack }) => attack.crits > 0,
    do: ({ attack }) => {
      attack.crits -= 1;
      attack.hits += 2;
      return null;
    },
  }),
});
