import { isStressed } from '../../../core/index.js';
import { add, removeStressFrom, upgrade } from '../../vocabulary/index.js';

export const lattsRazziCrew = upgrade('lattsrazzi', {
  modifyDefense: add('evade', {
    cost: {
      canPay: ({ attacker }) => isStressed(attacker),
      pay: (context) => removeStressFrom(context, context.attacker),
    },
  }),
});
