import { upgrade, weaponCost } from '../../vocabulary/index.js';

export const xg1AssaultConfiguration = upgrade('xg1assaultconfiguration', {
  firesWhileDisabled: ({ self, event }) => event.weapon.slot === 'cannon' && weaponCost(self, event.weapon.id) <= 2,
});
