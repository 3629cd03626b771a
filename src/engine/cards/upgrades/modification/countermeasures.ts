import { changeAgility, discarding, may, removeEnemyLock, upgrade } from '../../vocabulary/index.js';

export const countermeasures = upgrade('countermeasures', {
  startOfCombat: may({
    purpose: 'protect',
    cost: discarding(),
    do: (context) => changeAgility(context, context.self, 1, 'round'),
    later: { 'shake-off': removeEnemyLock },
  }),
});
