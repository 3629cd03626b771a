import { spendingEnergy } from '../../../play/index.js';
import { all, extraDice, pilot, withPrimary } from '../../vocabulary/index.js';
import { foreIsNotCrippled } from '../vocabulary.js';

export const cr90Corvette = pilot('cr90corvettefore', {
  beforeAttackRoll: extraDice('attack', { when: all(withPrimary, foreIsNotCrippled), cost: spendingEnergy() }),
});
