import { may, pilot, receive, tokenIs } from '../../vocabulary/index.js';

export const soontirFel = pilot('soontirfel', {
  tokenGained: may({ when: tokenIs('stress'), do: ({ self }) => receive(self, 'focus') }),
});
