import { insteadOfDamage, tractor, weapon } from '../../vocabulary/index.js';

export const tractorBeam = weapon('tractorbeam', {
  damageOnHit: 0,
  during: insteadOfDamage((context) => tractor(context, context.defender)),
});
