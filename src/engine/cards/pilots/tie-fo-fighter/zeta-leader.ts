import { extraDice, pilot, receiving, unstressed } from '../../vocabulary/index.js';

export const zetaLeader = pilot('zetaleader', {
  beforeAttackRoll: extraDice('attack', { when: unstressed, cost: receiving('stress') }),
});
