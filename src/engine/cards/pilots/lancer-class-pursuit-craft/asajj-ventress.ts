import { chooseShip, may, pilot, receive } from '../../vocabulary/index.js';
import { isInside } from './vocabulary.js';

export const asajjVentress = pilot('asajjventress', {
  startOfCombat: may({
    choices: chooseShip('other', [1, 2], (ship, { self }) => isInside(self, ship, 'mobile')),
    do: ({ target }) => receive(target, 'stress'),
  }),
});
