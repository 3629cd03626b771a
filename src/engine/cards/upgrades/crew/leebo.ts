import { freeAction, receive, upgrade } from '../../vocabulary/index.js';

export const leeboCrew = upgrade('leebo', {
  action: freeAction({ named: ['boost'] }, { prices: ['ion'], later: { ion: ({ self }) => receive(self, 'ion') } }),
});
