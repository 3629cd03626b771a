import { change, condition, isEquippedWith } from '../vocabulary/index.js';

export const aDebtToPay = condition('adebttopay', {
  modifyAttack: change({
    when: ({ defender }) => isEquippedWith(defender, 'ascoretosettle'),
    count: 1,
    of: 'focus',
    to: 'crit',
  }),
});
