import { lacksShields, may, receiving, recoverShield, upgrade } from '../../vocabulary/index.js';

export const pulsedRayShield = upgrade('pulsedrayshield', {
  duringEnd: may({
    purpose: 'recover-shield',
    when: lacksShields,
    cost: receiving('ion'),
    do: ({ self }) => recoverShield(self),
  }),
});
