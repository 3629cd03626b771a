import { gainEnergy, hugeTitle, must, performed } from '../../vocabulary/index.js';

export const insatiableWorrt = hugeTitle('insatiableworrt', {
  afterAction: must({ when: performed('recover'), do: (context) => gainEnergy(context, 3) }),
});
