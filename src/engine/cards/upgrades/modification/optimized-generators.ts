import { gainEnergy, must, upgrade } from '../../vocabulary/index.js';

export const optimizedGenerators = upgrade('optimizedgenerators', {
  energyAllocated: must({ limit: 'round', do: (context) => gainEnergy(context, 2) }),
});
