import { all, atRange, must, pilot, receive, tokenIs } from '../../vocabulary/index.js';

export const chaser = pilot('chaser', {
  otherFriendly: {
    tokenSpent: must({ when: all(tokenIs('focus'), atRange(1)), do: ({ self }) => receive(self, 'focus') }),
  },
});
