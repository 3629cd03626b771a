import { changeShields } from '../../../play/index.js';
import { attackingOrDefending, pilot, reroll } from '../../vocabulary/index.js';

export const inaldra = pilot(
  'inaldra',
  attackingOrDefending(
    reroll({
      cost: {
        prices: ['shield'],
        canPay: ({ self }) => self.shields > 0,
        pay: ({ self }) => changeShields({ ship: self.id, by: -1 }),
      },
    }),
  ),
);
