import { discarding, extraDice, upgrade } from '../../vocabulary/index.js';

export const superchargedPowerCells = upgrade('superchargedpowercells', {
  beforeAttackRoll: extraDice('attack', { count: () => 2, cost: discarding() }),
});
