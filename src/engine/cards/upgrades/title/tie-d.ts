import { all, extraAttack, upgrade, weaponCost, withSecondary } from '../../vocabulary/index.js';

export const tieD = upgrade('tied', {
  afterAttacking: extraAttack({
    limit: 'round',
    when: all(withSecondary('cannon'), ({ self, event }) => weaponCost(self, event.weapon.id) <= 3),
    only: () => ({ weapons: ['primary'] }),
  }),
});
