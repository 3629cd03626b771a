import { isStressed } from '../../../core/index.js';
import { defenderSuffers, insteadOfDamage, receive, weapon } from '../../vocabulary/index.js';

export const flechetteCannon = weapon('flechettecannon', {
  damageOnHit: 1,
  during: insteadOfDamage(defenderSuffers, {
    stress: ({ defender }) => !isStressed(defender) && receive(defender, 'stress'),
  }),
});
