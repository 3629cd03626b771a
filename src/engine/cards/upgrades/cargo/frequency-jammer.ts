import { isStressed } from '../../../core/index.js';
import { shipChoices } from '../../../play/index.js';
import { must, performed, receive, shipsAt, upgrade } from '../../vocabulary/index.js';

export const frequencyJammer = upgrade('frequencyjammer', {
  afterAction: must({
    when: performed('jam'),
    choices: (context) => {
      const jammed = context.game.ship(context.event.choice);
      return shipChoices(
        shipsAt(context, 'enemy', 1, 1, jammed).filter((ship) => ship !== jammed && !isStressed(ship)),
      );
    },
    do: ({ target }) => receive(target, 'stress'),
  }),
});
