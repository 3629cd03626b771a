import { extraDice, HOMING, weapon } from '../../vocabulary/index.js';

export const cruiseMissiles = weapon('cruisemissiles', {
  ...HOMING,
  during: { beforeAttackRoll: extraDice('attack', { count: ({ self }) => Math.min(4, self.round.speed ?? 0) }) },
});
