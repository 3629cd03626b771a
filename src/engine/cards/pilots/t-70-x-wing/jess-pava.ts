import { attackingOrDefending, pilot, reroll, shipsAt } from '../../vocabulary/index.js';

export const jessPava = pilot(
  'jesspava',
  attackingOrDefending(reroll({ count: (context) => shipsAt(context, 'other-friendly', 1).length })),
);
