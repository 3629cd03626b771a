import { skillOf } from '../../../play/index.js';
import { chooseShip, grantAction, may, upgrade } from '../../vocabulary/index.js';

export const squadLeader = upgrade('squadleader', {
  action: may({
    choices: chooseShip('other', [1, 2], (ship, { game, self }) => skillOf(game, ship) < skillOf(game, self)),
    do: ({ target }) => grantAction(target),
  }),
});
