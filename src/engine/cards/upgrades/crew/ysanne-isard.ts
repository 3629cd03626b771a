import { freeAction, shieldlessAndDamaged, upgrade } from '../../vocabulary/index.js';

export const ysanneIsard = upgrade('ysanneisard', {
  startOfCombat: freeAction({ named: ['evade'] }, { when: shieldlessAndDamaged }),
});
