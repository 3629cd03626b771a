import { effect } from '../../../core/index.js';
import { shipsInPlay } from '../../../play/index.js';
import { discarding, may, upgrade } from '../../vocabulary/index.js';

const inspired = effect('revealed-red-as-white', {
  treatedAs: (colours, { self: { dial }, event: { maneuver, printed } }) =>
    printed === 'red' && dial?.revealed && dial.maneuver === maneuver.id && !colours.includes('green')
      ? [...colours, 'white']
      : colours,
});

export const leiaOrgana = upgrade('leiaorgana', {
  uses: [inspired],
  startOfActivation: may({
    purpose: 'trade-off',
    cost: discarding(),
    do: ({ game, self, source }) =>
      shipsInPlay(game)
        .filter(({ side }) => side === self.side)
        .map(({ id }) => inspired({ source, target: id, until: 'phase' })),
  }),
});
