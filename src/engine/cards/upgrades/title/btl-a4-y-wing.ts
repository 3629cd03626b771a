import { extraAttack, upgrade, withPrimary } from '../../vocabulary/index.js';

export const btlA4 = upgrade('btla4ywing', {
  weapon: (fired) => (fired.arcs === 'any' ? { ...fired, arcs: ['primary'] } : fired),
  afterAttacking: extraAttack({ when: withPrimary, only: () => ({ weapons: ['turret'] }) }),
});
