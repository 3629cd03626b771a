import { hasToken, isInPlay } from '../../../core/index.js';
import { shipChoices } from '../../../play/index.js';
import { may, performed, receive, shipsAt, upgrade } from '../../vocabulary/index.js';

export const isbSlicer = upgrade('isbslicer', {
  afterAction: may({
    when: performed('jam'),
    choices: (context) =>
      shipChoices(
        shipsAt(context, 'any', 1, 1, context.game.ship(context.event.choice)).filter(
          (ship) => isInPlay(ship) && !hasToken(ship, 'jam'),
        ),
        'jam',
      ),
    do: ({ target }) => receive(target, 'jam'),
  }),
});
