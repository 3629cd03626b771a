import { change, spending, upgrade } from '../../vocabulary/index.js';

export const calculation = upgrade('calculation', {
  modifyAttack: change({ cost: spending('focus', 'modify-dice'), count: 1, of: 'focus', to: 'crit' }),
});
