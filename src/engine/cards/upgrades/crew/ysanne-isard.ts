import { battered, freeAction, upgrade } from '../../vocabulary/index.js';

export const ysanneIsard = upgrade('ysanneisard', {
  startOfCombat: freeAction({ named: ['evade'] }, { when: battered }),
});
