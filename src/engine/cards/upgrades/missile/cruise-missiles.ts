import { extraDice, HOMING, weapon } from '../../vocabulary/index.js';

export const cruiseMissiles = weapon('cruisemissiles', {
  ...HOMING,
  during: {
    // The limit takes in the dice that other cards add.
    attackDice: (dice) => Math.min(5, dice),
    beforeAttackRoll: extraDice('attack', { count: ({ self }) => Math.min(4, self.round.speed ?? 0) }),
  },
});
