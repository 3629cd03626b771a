import { canAct, chooseShip, grantAction, may, pilot, spending } from '../../vocabulary/index.js';

export const ahsokaTano = pilot('ahsokatano', {
  startOfCombat: may({
    choices: chooseShip('friendly', [1, 1], (ship, context) => canAct(context, ship)),
    cost: spending('focus'),
    do: ({ target }) => grantAction(target),
  }),
});
