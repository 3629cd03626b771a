import { may, missed, pilot, receive } from '../../vocabulary/index.js';

export const laetinAshera = pilot('laetinashera', {
  afterDefending: may({ when: missed, do: ({ self }) => receive(self, 'evade') }),
});
