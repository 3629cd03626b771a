import { freeAction, receive, upgrade } from '../../vocabulary/index.js';

export const experimentalInterface = upgrade('experimentalinterface', {
  afterAction: freeAction(
    { upgrades: 'any' },
    { limit: 'round', prices: ['stress'], later: { stress: ({ self }) => receive(self, 'stress') } },
  ),
});
