import { primaryWeaponValueOf } from '../../../play/index.js';
import { reroll, weapon } from '../../vocabulary/index.js';

export const syncedTurret = weapon('syncedturret', {
  turret: true,
  header: 'target-lock',
  during: {
    modifyAttack: reroll({
      when: ({ attack }) => attack.arcs.includes('primary'),
      count: ({ game, self }) => primaryWeaponValueOf(game, self) ?? 0,
    }),
  },
});
