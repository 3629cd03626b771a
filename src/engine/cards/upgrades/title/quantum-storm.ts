import { energyOf } from '../../../play/index.js';
import { gainEnergy, hugeTitle, must } from '../../vocabulary/index.js';

export const quantumStorm = hugeTitle('quantumstorm', {
  startOfEnd: must({ when: ({ self }) => energyOf(self) <= 1, do: (context) => gainEnergy(context, 1) }),
});
