import { add, all, atRange, pilot, spending, wingmanDefends } from '../../vocabulary/index.js';

export const lowhhrick = pilot('lowhhrick', {
  otherFriendly: {
    // The defender adds the result, but this ship spends the token.
    modifyDefense: {
      ...add('evade', { when: all(wingmanDefends, atRange(1)), cost: spending('reinforce') }),
      decidedBy: ({ self }) => self,
    },
  },
});
