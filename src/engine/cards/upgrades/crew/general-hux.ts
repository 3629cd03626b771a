import { shipChoices } from '../../../play/index.js';
import { assign, giveMoreFocusTokens, may, receive, shipsAt, upgrade } from '../../vocabulary/index.js';

export const generalHux = upgrade('generalhux', {
  action: may({
    choices: (context) => shipChoices(shipsAt(context, 'friendly', 1, 2), 'a focus token and Fanatical Devotion for'),
    do: (context) => [receive(context.target, 'focus'), assign(context, context.target, 'fanaticaldevotion')],
    later: { rally: giveMoreFocusTokens(3), stress: ({ self }) => receive(self, 'stress') },
  }),
});
