import { shipChoices } from '../../../play/index.js';
import {
  atOnce,
  dualUpgrade,
  flipThis,
  may,
  receiving,
  shipsAt,
  suffer,
  weaponHooks,
  withThisWeapon,
} from '../../vocabulary/index.js';

export const arcCaster = dualUpgrade('arccaster', {
  ready: {
    ...weaponHooks('arccaster', {}),
    damageDealt: atOnce({
      when: withThisWeapon,
      choices: (context) => shipChoices(shipsAt(context, 'other', 1, 1, context.defender), 'damage'),
      do: (context) => suffer(context, context.target),
    }),
    afterAttacking: atOnce({ quiet: true, when: withThisWeapon, do: flipThis }),
  },
  recharging: { startOfCombat: may({ label: 'recharge', cost: receiving('weapons-disabled'), do: flipThis }) },
});
