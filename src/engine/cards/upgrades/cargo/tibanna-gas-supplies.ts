import { discarding, gainEnergy, may, upgrade } from '../../vocabulary/index.js';

export const tibannaGasSupplies = upgrade('tibannagassupplies', {
  useEnergy: may({ cost: discarding(), do: (context) => gainEnergy(context, 3) }),
});
