import { atRange, pilot } from '../../vocabulary/index.js';

export const zertikStrom = pilot('zertikstrom', {
  enemy: { rangeBonus: (bonus, context) => (context.subject === context.attacker && atRange(1)(context) ? 0 : bonus) },
});
