import { hasToken } from '../../../core/index.js';
import { all, isEquippedWith, must, receive, tokenIs, upgrade } from '../../vocabulary/index.js';

// Each linked ship answers for itself, and only while it lacks the token, so the chain ends.
export const attanniMindlink = upgrade('attannimindlink', {
  otherFriendly: {
    tokenGained: must({
      when: all(
        tokenIs('focus', 'stress'),
        ({ self, subject, event }) => isEquippedWith(subject, 'attannimindlink') && !hasToken(self, event.token),
      ),
      do: ({ self, event }) => receive(self, event.token),
    }),
  },
});
