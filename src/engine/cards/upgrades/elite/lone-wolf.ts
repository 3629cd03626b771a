import { attackingOrDefending, reroll, shipsAt, upgrade } from '../../vocabulary/index.js';

export const loneWolf = upgrade(
  'lonewolf',
  attackingOrDefending(
    reroll({ when: (context) => shipsAt(context, 'other-friendly', 1, 2).length === 0, count: 1, of: 'blank' }),
  ),
);
