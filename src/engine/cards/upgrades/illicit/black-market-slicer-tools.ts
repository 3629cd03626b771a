import { isStressed } from '../../../core/index.js';
import { dealDamageCard } from '../../../play/index.js';
import { chooseShip, may, removeStressFrom, roll, rolledDamage, upgrade } from '../../vocabulary/index.js';

export const blackMarketSlicerTools = upgrade('blackmarketslicertools', {
  action: may({
    choices: chooseShip('enemy', [1, 2], isStressed),
    do: ({ self }) => roll(self),
    later: {
      slice: (context) =>
        rolledDamage(context) && [
          removeStressFrom(context, context.target),
          dealDamageCard({ ship: context.target.id, faceUp: false, cause: 'card', by: context.self.id }),
        ],
    },
  }),
});
