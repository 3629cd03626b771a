import { isStressed } from '../../../core/index.js';
import { add, remove, upgrade } from '../../vocabulary/index.js';

export const lattsRazziCrew = upgrade('lattsrazzi', {
  modifyDefense: add('evade', {
    cost: { canPay: ({ attacker }) => isStressed(attacker), pay: ({ attacker }) => remove(attacker, 'stress') },
  }),
});
