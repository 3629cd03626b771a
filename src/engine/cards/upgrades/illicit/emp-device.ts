import { discarding, forgoingAttacks, giveEach, shipsAt, upgrade } from '../../vocabulary/index.js';

export const empDevice = upgrade('empdevice', {
  insteadOfAttacking: forgoingAttacks({
    cost: discarding(),
    do: (context) => giveEach(context, shipsAt(context, 'any', 1), 'ion', 2),
  }),
});
