import { all, attackAtRange, plus, upgrade, weaponHooks, withThisWeapon } from '../../vocabulary/index.js';

export const dorsalTurret = upgrade('dorsalturret', {
  ...weaponHooks('dorsalturret', { turret: true }),
  attackDice: plus(1, all(withThisWeapon, attackAtRange(1))),
});
