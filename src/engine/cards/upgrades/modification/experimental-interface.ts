import { freeAction, receive, upgrade } from '../../vocabulary/index.js';

export const experimentalInterface = upgrade('experimentalinterface', {
  afterAction: freeAction(
    { upgrades: 'any' },
    { limit: 'round', later: { stress: ({ self }) => receive(self, 'stress') } },
  ),
});
