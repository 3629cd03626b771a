import { paymentsFor } from '../../../play/index.js';
import { upgrade } from '../../vocabulary/index.js';

export const deadeye = upgrade('deadeye', {
  payments: (payments, { game, self, event: { token, purpose } }) =>
    token === 'target-lock' && (purpose === 'header' || purpose === 'weapon')
      ? [...payments, ...paymentsFor(game, self, { token: 'focus', purpose })]
      : payments,
});
