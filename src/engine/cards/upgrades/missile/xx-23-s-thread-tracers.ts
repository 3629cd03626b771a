import { grantLock, insteadOfDamage, shipsAt, weapon } from '../../vocabulary/index.js';

export const threadTracers = weapon('xx23sthreadtracers', {
  header: 'focus',
  discards: true,
  damageOnHit: 0,
  during: insteadOfDamage((context) =>
    shipsAt(context, 'friendly', 1, 2).map((ship) => grantLock(ship, context.defender)),
  ),
});
