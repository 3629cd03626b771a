import { change, pilot, remove, stressed } from '../../vocabulary/index.js';

export const keyanFarlander = pilot('keyanfarlander', {
  modifyAttack: change({
    cost: { canPay: stressed, pay: ({ self }) => remove(self, 'stress') },
    of: 'focus',
    to: 'hit',
    evenNone: true,
  }),
});
