import { hasToken } from '../../../core/index.js';
import { all, may, remove, suffering, tokenIs, upgrade } from '../../vocabulary/index.js';

export const electronicBaffle = upgrade('electronicbaffle', {
  tokenGained: may({
    when: all(tokenIs('stress', 'ion'), ({ self, event }) => hasToken(self, event.token)),
    cost: suffering(),
    do: ({ self, event }) => remove(self, event.token),
  }),
});
