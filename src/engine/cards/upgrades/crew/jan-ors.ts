import { all, atRange, may, tokenIs, upgrade } from '../../vocabulary/index.js';

export const janOrsCrew = upgrade('janors', {
  friendly: {
    wouldGainToken: may({
      limit: 'round',
      when: all(tokenIs('focus'), atRange(1, 3)),
      do: ({ event }) => void (event.token = 'evade'),
    }),
  },
});
