import { giveTokenAroundDefender, HOMING, insteadOfDamage, weapon } from '../../vocabulary/index.js';

export const scramblerMissiles = weapon('scramblermissiles', {
  ...HOMING,
  damageOnHit: 0,
  during: insteadOfDamage((context) => giveTokenAroundDefender(context, 'jam')),
});
