import { chooseShip, may, pilot, tractor } from '../../vocabulary/index.js';
import { isInside } from './vocabulary.js';

export const ketsuOnyo = pilot('ketsuonyo', {
  startOfCombat: may({
    choices: chooseShip(
      'other',
      [1, 1],
      (ship, { self }) => isInside(self, ship, 'primary') && isInside(self, ship, 'mobile'),
    ),
    do: (context) => tractor(context, context.target),
  }),
});
