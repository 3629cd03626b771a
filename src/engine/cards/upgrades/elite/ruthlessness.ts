import { shipChoices } from '../../../play/index.js';
import { didHit, must, shipsAt, suffer, upgrade } from '../../vocabulary/index.js';

export const ruthlessness = upgrade('ruthlessness', {
  afterAttacking: must({
    when: didHit,
    choices: (context) =>
      shipChoices(
        shipsAt(context, 'other', 1, 1, context.defender).filter((ship) => ship !== context.self),
        'damage',
      ),
    do: (context) => suffer(context, context.target),
  }),
});
