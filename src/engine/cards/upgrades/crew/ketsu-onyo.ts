import { effect, hasToken } from '../../../core/index.js';
import { chooseShip, isInArc, may, tokenIs, upgrade } from '../../vocabulary/index.js';

const heldFast = effect('keeps-tractor-beams', { keepsToken: tokenIs('tractor-beam') });

export const ketsuOnyoCrew = upgrade('ketsuonyo', {
  uses: [heldFast],
  startOfEnd: may({
    choices: chooseShip(
      'enemy',
      [1, 2],
      (ship, { self }) => hasToken(ship, 'tractor-beam') && isInArc(self, ship, [1, 2]),
    ),
    do: ({ source, target }) => heldFast({ source, target: target.id, until: 'round' }),
  }),
});
