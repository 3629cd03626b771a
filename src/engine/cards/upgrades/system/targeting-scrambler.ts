import { assign, chooseShip, may, receiving, upgrade } from '../../vocabulary/index.js';

export const targetingScrambler = upgrade('targetingscrambler', {
  startOfPlanning: may({
    choices: chooseShip('other', [1, 3]),
    cost: receiving('weapons-disabled'),
    do: (context) => assign(context, context.target, 'scrambled'),
  }),
});
