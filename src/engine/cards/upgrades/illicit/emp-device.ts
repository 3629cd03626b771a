import { discarding, forgoingAttacks, receive, shipsAt, upgrade } from '../../vocabulary/index.js';

export const empDevice = upgrade('empdevice', {
  insteadOfAttacking: forgoingAttacks({
    cost: discarding(),
    do: (context) => shipsAt(context, 'any', 1).map((ship) => receive(ship, 'ion', 2)),
  }),
});
