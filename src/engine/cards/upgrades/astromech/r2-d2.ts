import { all, flew, lacksShields, may, recoverShield, upgrade } from '../../vocabulary/index.js';

export const r2d2 = upgrade('r2d2', {
  afterManeuver: may({
    purpose: 'recover-shield',
    when: all(flew('green'), lacksShields),
    do: ({ self }) => recoverShield(self),
  }),
});
