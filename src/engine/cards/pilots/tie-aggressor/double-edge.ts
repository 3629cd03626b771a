import { all, extraAttack, missed, pilot, withSecondary } from '../../vocabulary/index.js';

export const doubleEdge = pilot('doubleedge', {
  afterAttacking: extraAttack({
    limit: 'round',
    when: all(missed, withSecondary()),
    only: ({ event }) => ({ notWeapon: event.weapon.id }),
  }),
});
