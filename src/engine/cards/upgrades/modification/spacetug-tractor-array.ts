import { gainToken } from '../../../play/index.js';
import { chooseShip, isInArc, may, upgrade } from '../../vocabulary/index.js';

export const spacetugTractorArray = upgrade('spacetugtractorarray', {
  action: may({
    choices: chooseShip('other', [1, 1], (ship, { self }) => isInArc(self, ship, [1, 1])),
    do: ({ self, target }) => gainToken({ ship: target.id, token: 'tractor-beam', by: self.side }),
  }),
});
