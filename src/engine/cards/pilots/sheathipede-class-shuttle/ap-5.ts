import { isStressed } from '../../../core/index.js';
import { may, pilot, receiving, removeStressFrom } from '../../vocabulary/index.js';

export const ap5 = pilot('ap5', {
  coordinating: may({
    when: ({ game, event }) => isStressed(game.ship(event.target)),
    cost: receiving('stress', 2),
    do: (context) => removeStressFrom(context, context.game.ship(context.event.target)),
  }),
});
