import { insteadOfDamage, receive, weapon } from '../../vocabulary/index.js';

export const jammingBeam = weapon('jammingbeam', {
  damageOnHit: 0,
  during: { attackHits: insteadOfDamage(({ defender }) => receive(defender, 'jam')) },
});
