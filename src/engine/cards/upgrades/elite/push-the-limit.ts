import { freeAction, receive, upgrade } from '../../vocabulary/index.js';

export const pushTheLimit = upgrade('pushthelimit', {
  afterAction: freeAction({ bar: true }, { limit: 'round', later: { stress: ({ self }) => receive(self, 'stress') } }),
});
