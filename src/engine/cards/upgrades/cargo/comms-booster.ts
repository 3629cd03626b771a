import { tokensOn } from '../../../core/index.js';
import { spendingEnergy } from '../../../play/index.js';
import { chooseShip, may, receive, removeStressFrom, upgrade } from '../../vocabulary/index.js';

export const commsBooster = upgrade('commsbooster', {
  useEnergy: may({
    cost: spendingEnergy(),
    choices: chooseShip('friendly', [1, 3], ({ sections }) => !sections),
    do: (context) => [
      removeStressFrom(context, context.target, tokensOn(context.target, 'stress')),
      receive(context.target, 'focus'),
    ],
  }),
});
