import { chooseShip, hasFocusOrEvade, isInArc, may, pilot, stripFocusAndEvade } from '../../vocabulary/index.js';

export const oldTeroch = pilot('oldteroch', {
  startOfCombat: may({
    choices: chooseShip('enemy', [1, 1], (ship, { self }) => hasFocusOrEvade(ship) && isInArc(ship, self)),
    do: ({ target }) => stripFocusAndEvade(target),
  }),
});
