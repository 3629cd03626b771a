import { plus, upgrade } from '../../vocabulary/index.js';

export const emEmitter = upgrade('ememitter', {
  anyShip: { defenseDice: plus(2, ({ attack, self }) => attack.obstructedBy?.includes(self.id) ?? false) },
});
