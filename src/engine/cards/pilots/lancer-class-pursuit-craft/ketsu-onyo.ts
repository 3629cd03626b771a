import { chooseShip, may, pilot, tractor } from '../../vocabulary/index.js';
import { isInsideArc } from './vocabulary.js';

export const ketsuOnyo = pilot('ketsuonyo', {
  startOfCombat: may({
    choices: chooseShip(
      'other',
      [1, 1],
      (ship, { self }) => isInsideArc(self, ship, 'primary') && isInsideArc(self, ship, 'mobile'),
    ),
    do: (context) => tractor(context, context.target),
  }),
});
