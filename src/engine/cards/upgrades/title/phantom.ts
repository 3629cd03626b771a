import { extraAttack, noMoreAttacks, upgrade } from '../../vocabulary/index.js';
import { hasDockedShip, whileDocked } from './vocabulary.js';

export const phantom = upgrade(
  'phantom',
  whileDocked('phantom-docked', {
    endOfCombat: extraAttack({
      when: hasDockedShip,
      only: () => ({ weapons: ['turret'] }),
      rider: (context) => [noMoreAttacks(context, 'round')],
    }),
  }),
);
