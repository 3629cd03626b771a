import { afterDamage, blanket, ORDNANCE, weapon } from '../../vocabulary/index.js';

export const ionTorpedoes = weapon('iontorpedoes', {
  ...ORDNANCE,
  dealsIon: true,
  during: { damageDealt: afterDamage((context) => blanket(context, 'ion')) },
});
