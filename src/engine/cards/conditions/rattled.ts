import { countOf } from '../../play/index.js';
import { atOnce, condition, may, removeThis, roll, suffer } from '../vocabulary/index.js';

export const rattled = condition('rattled', {
  damageSuffered: atOnce({
    when: ({ event }) => event.cause === 'bomb',
    do: (context) => [suffer(context, context.self, 0, 1), removeThis(context)],
  }),
  action: may({
    do: ({ self }) => roll(self),
    later: { recover: (context) => countOf(context.rolled, 'focus', 'hit') > 0 && removeThis(context) },
  }),
});
