import { chooseShip, forgoingAttacks, hasHull, receiving, suffer, upgrade } from '../../vocabulary/index.js';

export const feedbackArray = upgrade('feedbackarray', {
  insteadOfAttacking: forgoingAttacks({
    when: hasHull,
    prices: ['damage'],
    choices: chooseShip('enemy', [1, 1]),
    cost: receiving('ion'),
    do: (context) => [suffer(context, context.self), suffer(context, context.target)],
  }),
});
