import { both, change, pilot, spending } from '../../vocabulary/index.js';

export const omegaAce = pilot('omegaace', {
  modifyAttack: change({
    cost: both(spending('focus', 'modify-dice'), spending('target-lock', 'modify-dice')),
    to: 'crit',
  }),
});
