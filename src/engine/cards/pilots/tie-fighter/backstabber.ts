import { isInArc, pilot, plus } from '../../vocabulary/index.js';

export const backstabber = pilot('backstabber', {
  attackDice: plus(1, ({ self, defender }) => !isInArc(defender, self)),
});
