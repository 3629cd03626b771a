import { insteadOfDamage, receive, weapon } from '../../vocabulary/index.js';

export const jammingBeam = weapon('jammingbeam', {
  during: { attackHits: insteadOfDamage(({ defender }) => receive(defender, 'jam')) },
});
