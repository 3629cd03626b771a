import { upgradeCard } from '../../../catalog/index.js';
import { equippedOn, isPrimary } from '../../../play/index.js';
import { upgrade } from '../../vocabulary/index.js';

export const outrider = upgrade('outrider', {
  traits: { cannonAsTurret: true },
  cannotFire: ({ self, event }) =>
    isPrimary(event.weapon) && equippedOn(self).some(({ xws }) => upgradeCard(xws).slot === 'cannon'),
  weapon: (fired) => (fired.slot === 'cannon' ? { ...fired, arcs: 'any' } : fired),
});
