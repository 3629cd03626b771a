import { damage, must, only } from '../vocabulary/index.js';
import { BOTH_DECKS, repair, riskDamage } from './vocabulary.js';

export const consoleFire = damage(BOTH_DECKS, 'console-fire', {
  startOfCombat: must({ ...riskDamage(), impact: only.risksDamage }),
  action: repair(),
});
