import { chooseShip, forgoingAttacks, receiving, suffer, upgrade } from '../../vocabulary/index.js';

export const feedbackArray = upgrade('feedbackarray', {
  insteadOfAttacking: forgoingAttacks({
    choices: chooseShip('enemy', [1, 1]),
    cost: receiving('ion'),
    do: (context) => [suffer(context, context.self), suffer(context, context.target)],
  }),
});
