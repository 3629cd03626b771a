import { discardDealt, discardThis, may, recoverShield, stillDealt, upgrade } from '../../vocabulary/index.js';

export const chewbaccaCrew = upgrade('chewbacca', {
  damageCardDealt: may({
    when: stillDealt,
    do: (context) => [discardDealt(context), recoverShield(context.self), discardThis(context)],
  }),
});
