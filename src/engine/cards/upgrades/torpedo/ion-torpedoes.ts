import { afterDamage, giveTokenAroundDefender, ORDNANCE, weapon } from '../../vocabulary/index.js';

export const ionTorpedoes = weapon('iontorpedoes', {
  ...ORDNANCE,
  dealsIon: true,
  during: { damageDealt: afterDamage((context) => giveTokenAroundDefender(context, 'ion')) },
});
