import { chooseShip, giveMoreFocusTokens, may, receive, upgrade } from '../../vocabulary/index.js';

export const fleetOfficer = upgrade('fleetofficer', {
  action: may({
    choices: chooseShip('friendly', [1, 2]),
    do: ({ target }) => receive(target, 'focus'),
    later: { rally: giveMoreFocusTokens(2), stress: ({ self }) => receive(self, 'stress') },
  }),
});
