import { change, suffering, upgrade } from '../../vocabulary/index.js';

export const sawGerreraCrew = upgrade('sawgerrera', {
  modifyAttack: change({ cost: suffering(), of: 'focus', to: 'crit' }),
});
