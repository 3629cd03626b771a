import { chooseShip, grantAction, grantLock, isInArc, may, upgrade } from '../../vocabulary/index.js';

export const r7t1 = upgrade('r7t1', {
  action: may({
    choices: chooseShip('enemy', [1, 2], (enemy, { self }) => isInArc(enemy, self)),
    do: ({ self, target }) => [grantLock(self, target), grantAction(self, { named: ['boost'] })],
  }),
});
