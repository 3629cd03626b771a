import { battered, pilot, plus } from '../../vocabulary/index.js';

export const wullffwarro = pilot('wullffwarro', {
  attackDice: plus(1, battered),
});
