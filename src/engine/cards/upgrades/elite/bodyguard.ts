import { skillOf } from '../../../play/index.js';
import { changeAgility, chooseShip, may, spending, upgrade } from '../../vocabulary/index.js';

export const bodyguard = upgrade('bodyguard', {
  startOfCombat: may({
    choices: chooseShip('friendly', [1, 1], (ship, { game, self }) => skillOf(game, ship) > skillOf(game, self)),
    cost: spending('focus'),
    do: (context) => changeAgility(context, context.target, 1, 'round'),
  }),
});
