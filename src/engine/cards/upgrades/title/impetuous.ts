import { destroyedByAttack, hugeTitle, mayLock } from '../../vocabulary/index.js';

export const impetuous = hugeTitle('impetuous', {
  afterAttacking: mayLock({
    when: (context) => destroyedByAttack(context).some(({ side }) => side !== context.self.side),
    on: ({ doomed }) => !doomed,
  }),
});
