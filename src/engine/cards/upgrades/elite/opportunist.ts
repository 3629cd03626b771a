import { all, defenderLacksTokens, extraDice, receiving, unstressed, upgrade } from '../../vocabulary/index.js';

export const opportunist = upgrade('opportunist', {
  beforeAttackRoll: extraDice('attack', { when: all(unstressed, defenderLacksTokens), cost: receiving('stress') }),
});
