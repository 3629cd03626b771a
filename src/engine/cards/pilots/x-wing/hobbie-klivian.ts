import { all, may, pilot, remove, stressed, tokenIs } from '../../vocabulary/index.js';

export const hobbieKlivian = pilot('hobbieklivian', {
  lockAcquired: may({ when: stressed, do: ({ self }) => remove(self, 'stress') }),
  tokenSpent: may({ when: all(tokenIs('target-lock'), stressed), do: ({ self }) => remove(self, 'stress') }),
});
