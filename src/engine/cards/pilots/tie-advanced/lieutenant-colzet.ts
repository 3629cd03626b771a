import { into } from '../../../core/index.js';
import { paymentsFor, shipChoices, spend, targetsOf } from '../../../play/index.js';
import { exposeDamageCard, faceDownCardsOn, lockSpentOn, may, pilot } from '../../vocabulary/index.js';

export const lieutenantColzet = pilot('lieutenantcolzet', {
  startOfEnd: may({
    choices: ({ game, self }) =>
      shipChoices(
        targetsOf(game, self).filter(
          (ship) => faceDownCardsOn(ship).length > 0 && paymentsFor(game, self, lockSpentOn(ship)).length > 0,
        ),
      ),
    cost: {
      prices: ['target-lock'],
      canPay: () => true,
      pay: ({ self, target }) => into('paid', spend({ ship: self.id, ...lockSpentOn(target) })),
    },
    do: (context) => exposeDamageCard(context, context.target),
  }),
});
