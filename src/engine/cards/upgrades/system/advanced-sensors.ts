import { skipActionStep } from '../../../play/index.js';
import { freeAction, upgrade } from '../../vocabulary/index.js';

export const advancedSensors = upgrade('advancedsensors', {
  beforeReveal: freeAction(
    {},
    { purpose: 'trade-off', later: { skip: ({ self }) => skipActionStep({ ship: self.id }) } },
  ),
});
