import { pilot, plus, shipsAt } from '../../vocabulary/index.js';

export const ndruSuhlak = pilot('ndrusuhlak', {
  attackDice: plus(1, (context) => shipsAt(context, 'other-friendly', 1, 2).length === 0),
});
