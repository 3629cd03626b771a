import { insteadOfDamage, receive, weapon } from '../../vocabulary/index.js';

export const jammingBeam = weapon('jammingbeam', {
  damageOnHit: 0,
  during: insteadOfDamage(({ defender }) => receive(defender, 'jam')),
});
