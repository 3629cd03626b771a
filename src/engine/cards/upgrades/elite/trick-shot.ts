import { extraDice, upgrade } from '../../vocabulary/index.js';

export const trickShot = upgrade('trickshot', {
  beforeAttackRoll: extraDice('attack', { when: ({ attack }) => attack.obstructed }),
});
