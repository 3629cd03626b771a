import { pilot, plus, shieldlessAndDamaged } from '../../vocabulary/index.js';

export const wullffwarro = pilot('wullffwarro', {
  attackDice: plus(1, shieldlessAndDamaged),
});
