import { all, hugeTitle, lacksShields, must, performed, recoverShield } from '../../vocabulary/index.js';

export const instigator = hugeTitle('instigator', {
  afterAction: must({ when: all(performed('recover'), lacksShields), do: ({ self }) => recoverShield(self) }),
});
