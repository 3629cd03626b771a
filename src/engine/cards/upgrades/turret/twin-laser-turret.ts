import { defenderSuffers, insteadOfDamage, weapon } from '../../vocabulary/index.js';

export const twinLaserTurret = weapon('twinlaserturret', {
  turret: true,
  twice: true,
  damageOnHit: 1,
  during: insteadOfDamage(defenderSuffers),
});
