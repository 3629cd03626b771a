import { may, performed, pilot, receive, receiving } from '../../vocabulary/index.js';

export const leevanTenza = pilot('leevantenza', {
  afterAction: may({ when: performed('boost'), cost: receiving('stress'), do: ({ self }) => receive(self, 'evade') }),
});
