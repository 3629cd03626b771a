import { extraAttack, noMoreAttacks, upgrade, weaponHooks } from '../../vocabulary/index.js';

export const snapShot = upgrade('snapshot', {
  ...weaponHooks('snapshot', { reserved: true, during: { cannotModify: ({ event }) => event.pool === 'attack' } }),
  enemy: {
    afterManeuver: extraAttack({
      only: ({ event }) => ({ weapons: ['snapshot'], target: event.ship }),
      rider: (context) => [noMoreAttacks(context, 'phase')],
    }),
  },
});
