import { must, pilot, receive } from '../../vocabulary/index.js';

export const redAce = pilot('redace', {
  shieldLost: must({ limit: 'round', do: ({ self }) => receive(self, 'evade') }),
});
