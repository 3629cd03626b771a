import { afterDamage, damageShipsNear, ORDNANCE, weapon } from '../../vocabulary/index.js';

export const assaultMissiles = weapon('assaultmissiles', {
  ...ORDNANCE,
  during: { damageDealt: afterDamage((context) => damageShipsNear(context, context.defender)) },
});
