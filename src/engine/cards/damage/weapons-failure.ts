import { damage, plus } from '../vocabulary/index.js';
import { repair } from './vocabulary.js';

export const weaponsFailure = damage(['core2'], 'weapons-failure', {
  attackDice: plus(-1),
  action: repair('hit', 'crit'),
});
