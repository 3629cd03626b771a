import { spendingEnergy } from '../../../play/index.js';
import { may, replacingCard, upgrade } from '../../vocabulary/index.js';

export const azmorigan = upgrade('azmorigan', {
  startOfEnd: may({ cost: spendingEnergy(), ...replacingCard('crew', 'team') }),
});
