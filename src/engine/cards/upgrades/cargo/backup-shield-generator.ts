import { spendingEnergy } from '../../../play/index.js';
import { lacksShields, may, recoverShield, upgrade } from '../../vocabulary/index.js';

export const backupShieldGenerator = upgrade('backupshieldgenerator', {
  endOfRound: may({
    purpose: 'recover-shield',
    when: lacksShields,
    cost: spendingEnergy(),
    do: ({ self }) => recoverShield(self),
  }),
});
