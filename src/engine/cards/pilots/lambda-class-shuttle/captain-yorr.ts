import { tokensOn } from '../../../core/index.js';
import { all, atRange, may, pilot, receive } from '../../vocabulary/index.js';

export const captainYorr = pilot('captainyorr', {
  otherFriendly: {
    wouldGainToken: may({
      purpose: 'trade-off',
      when: all(({ event, self }) => event.token === 'stress' && tokensOn(self, 'stress') <= 2, atRange(1, 2)),
      do: ({ event, self }) => {
        event.prevented = true;
        return receive(self, 'stress');
      },
    }),
  },
});
