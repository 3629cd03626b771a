import { tokensOn } from '../../../core/index.js';
import { spendingEnergy } from '../../../play/index.js';
import { chooseShip, may, receive, remove, upgrade } from '../../vocabulary/index.js';

export const commsBooster = upgrade('commsbooster', {
  useEnergy: may({
    cost: spendingEnergy(),
    choices: chooseShip('friendly', [1, 3], ({ sections }) => !sections),
    do: ({ target }) => [remove(target, 'stress', tokensOn(target, 'stress')), receive(target, 'focus')],
  }),
});
