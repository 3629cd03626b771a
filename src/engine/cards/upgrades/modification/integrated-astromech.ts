import { upgradeCard } from '../../../catalog/index.js';
import type { Ship, Upgrade } from '../../../core/index.js';
import { discardUpgrade, equippedOn } from '../../../play/index.js';
import { discardDealt, may, stillDealt, upgrade } from '../../vocabulary/index.js';

const astromechsOn = (ship: Ship): Upgrade[] => equippedOn(ship).filter(({ xws }) => upgradeCard(xws).slot === 'amd');

export const integratedAstromech = upgrade('integratedastromech', {
  damageCardDealt: may({
    when: stillDealt,
    // No ship has room for a second astromech, so there is nothing to choose.
    cost: {
      prices: ['discard'],
      canPay: ({ self }) => astromechsOn(self).length > 0,
      pay: ({ self }) =>
        astromechsOn(self)
          .slice(0, 1)
          .map(({ uid }) => discardUpgrade({ ship: self.id, uid })),
    },
    do: discardDealt,
  }),
});
