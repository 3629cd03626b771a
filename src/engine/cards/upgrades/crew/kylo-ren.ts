import { assign, chooseShip, may, upgrade } from '../../vocabulary/index.js';

export const kyloRenCrew = upgrade('kyloren', {
  action: may({
    choices: chooseShip('enemy', [1, 3]),
    do: (context) => assign(context, context.target, 'illshowyouthedarkside'),
  }),
});
