import { lockTargetsOf, pilotOf } from '../../../play/index.js';
import { chooseShip, grantLock, must, pilot } from '../../vocabulary/index.js';

export const dutchVander = pilot('dutchvander', {
  lockAcquired: must({
    choices: chooseShip(
      'other-friendly',
      [1, 2],
      (ship, { game }) => pilotOf(ship) !== null && lockTargetsOf(game, ship).length > 0,
    ),
    do: ({ target }) => grantLock(target),
  }),
});
