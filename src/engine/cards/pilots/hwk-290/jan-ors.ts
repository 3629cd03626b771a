import { all, atRange, extraDice, pilot, receiving, unstressed } from '../../vocabulary/index.js';

export const janOrs = pilot('janors', {
  otherFriendly: {
    beforeAttackRoll: extraDice('attack', { when: all(unstressed, atRange(1, 3)), cost: receiving('stress') }),
  },
});
