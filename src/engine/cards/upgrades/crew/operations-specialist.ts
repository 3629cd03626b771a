import { shipChoices } from '../../../play/index.js';
import { all, atRange, may, missed, receive, shipsAt, upgrade } from '../../vocabulary/index.js';

export const operationsSpecialist = upgrade('operationsspecialist', {
  friendly: {
    afterAttacking: may({
      when: all(missed, atRange(1, 2)),
      choices: (context) => shipChoices(shipsAt(context, 'friendly', 1, 3, context.attacker), 'a focus token for'),
      do: ({ target }) => receive(target, 'focus'),
    }),
  },
});
