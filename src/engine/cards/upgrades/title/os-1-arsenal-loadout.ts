import { isOrdnance, upgrade } from '../../vocabulary/index.js';

export const os1ArsenalLoadout = upgrade('os1arsenalloadout', {
  firesWhileDisabled: ({ self, event }) => isOrdnance(event.weapon.slot) && self.locks.includes(event.target.id),
});
