import { extraAttack, noMoreAttacks, upgrade } from '../../vocabulary/index.js';
import { carrying, whileDocked } from './vocabulary.js';

export const phantom = upgrade(
  'phantom',
  whileDocked('phantom-docked', {
    endOfCombat: extraAttack({
      when: carrying,
      only: () => ({ weapons: ['turret'] }),
      rider: (context) => [noMoreAttacks(context, 'round')],
    }),
  }),
);
