import { dealDamageCard } from '../../../play/index.js';
import { HOMING, insteadOfDamage, weapon } from '../../vocabulary/index.js';

export const advancedHomingMissiles = weapon('advhomingmissiles', {
  ...HOMING,
  damageOnHit: 1,
  during: insteadOfDamage(({ self, defender }) =>
    dealDamageCard({ ship: defender.id, faceUp: true, cause: 'attack', by: self.id }),
  ),
});
