import { lacksShields, may, recoverShield, spending, upgrade } from '../../vocabulary/index.js';

export const r5p9 = upgrade('r5p9', {
  endOfCombat: may({
    purpose: 'recover-shield',
    when: lacksShields,
    cost: spending('focus'),
    do: ({ self }) => recoverShield(self),
  }),
});
