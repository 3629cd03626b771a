import { chooseShip, may, pilot, receive } from '../../vocabulary/index.js';
import { isInsideArc } from './vocabulary.js';

export const asajjVentress = pilot('asajjventress', {
  startOfCombat: may({
    choices: chooseShip('other', [1, 2], (ship, { self }) => isInsideArc(self, ship, 'mobile')),
    do: ({ target }) => receive(target, 'stress'),
  }),
});
