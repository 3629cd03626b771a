import { all, may, receive, receiving, tokenIs, upgrade } from '../../vocabulary/index.js';

export const overclockedR4 = upgrade('overclockedr4', {
  tokenSpent: may({
    when: all(tokenIs('focus'), ({ game }) => game.state.phase === 'combat'),
    cost: receiving('stress'),
    do: ({ self }) => receive(self, 'focus'),
  }),
});
