import { canModify } from '../../../play/index.js';
import { may, pilot } from '../../vocabulary/index.js';

export const bossk = pilot('bossk', {
  attackHits: may({
    when: ({ game, self, source, attack }) => attack.crits > 0 && canModify(game, self, 'attack', 'add', source),
    do: ({ attack }) => {
      attack.crits -= 1;
      attack.hits += 2;
      return null;
    },
  }),
});
