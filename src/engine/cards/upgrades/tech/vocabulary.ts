import { hasToken, type Hooks, type Token } from '../../../core/index.js';
import { atOnce, change, spending, successOn } from '../../vocabulary/index.js';

export const focusOnBlank = change({ cost: spending('focus', 'modify-dice'), count: 1, of: 'blank', to: successOn });

/** "You cannot have more than 1" of the token, and the End phase leaves it. */
export const keepsOneToken = (token: Token): Hooks => ({
  keepsToken: ({ event }) => event.token === token,
  wouldGainToken: atOnce({
    quiet: true,
    when: ({ self, event }) => event.token === token && hasToken(self, token),
    do: ({ event }) => {
      event.prevented = true;
      return null;
    },
  }),
});
