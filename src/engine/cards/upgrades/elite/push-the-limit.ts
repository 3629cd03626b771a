import { freeAction, receive, upgrade } from '../../vocabulary/index.js';

export const pushTheLimit = upgrade('pushthelimit', {
  afterAction: freeAction(
    { bar: true },
    { limit: 'round', prices: ['stress'], later: { stress: ({ self }) => receive(self, 'stress') } },
  ),
});
