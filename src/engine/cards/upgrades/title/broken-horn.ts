import { ENDS } from '../../../geometry/index.js';
import { add, atOnce, flag, having, hugeTitle, isFlagged, remove } from '../../vocabulary/index.js';

export const brokenHorn = hugeTitle('brokenhorn', {
  modifyDefense: add('evade', {
    when: having('reinforce'),
    later: { remember: (context) => flag(context, context.self, 'attack') },
  }),
  afterDefending: atOnce({
    quiet: true,
    when: (context) => isFlagged(context, context.self),
    do: ({ self }) => ENDS.map((end) => remove(self, `reinforce-${end}`)),
  }),
});
