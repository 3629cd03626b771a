import { spendingEnergy } from '../../../play/index.js';
import { freeAction, not, performed, upgrade } from '../../vocabulary/index.js';

export const automatedProtocols = upgrade('automatedprotocols', {
  afterAction: freeAction(
    { named: ['recover', 'reinforce'], evenIfHuge: true },
    { limit: 'round', when: not(performed('recover', 'reinforce')), cost: spendingEnergy() },
  ),
});
