import { defenderSuffers, energyWeapon, insteadOfDamage, receive } from '../../vocabulary/index.js';

export const ionCannonBattery = energyWeapon('ioncannonbattery', 2, {
  damageOnHit: 1,
  dealsIon: true,
  during: insteadOfDamage((context) => [defenderSuffers(context, 0, 1), receive(context.defender, 'ion')]),
});
