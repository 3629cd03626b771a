import { afterDamage, ORDNANCE, splash, weapon } from '../../vocabulary/index.js';

export const assaultMissiles = weapon('assaultmissiles', {
  ...ORDNANCE,
  during: { damageDealt: afterDamage((context) => splash(context, context.defender)) },
});
