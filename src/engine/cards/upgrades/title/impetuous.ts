import { hugeTitle, mayLock } from '../../vocabulary/index.js';

export const impetuous = hugeTitle('impetuous', {
  afterAttacking: mayLock({
    when: ({ self, defender, event }) => event.hit && defender.doomed && defender.side !== self.side,
    on: ({ doomed }) => !doomed,
  }),
});
