import { lockTargetsOf } from '../../../play/index.js';
import { chooseShip, flew, grantLock, must, upgrade } from '../../vocabulary/index.js';

export const systemsOfficer = upgrade('systemsofficer', {
  afterManeuver: must({
    when: flew('green'),
    choices: chooseShip('other-friendly', [1, 1], (ship, { game }) => lockTargetsOf(game, ship).length > 0),
    do: ({ target }) => grantLock(target),
  }),
});
