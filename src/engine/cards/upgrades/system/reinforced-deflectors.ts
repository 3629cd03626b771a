import { all, lacksShields, must, recoverShield, upgrade } from '../../vocabulary/index.js';

export const reinforcedDeflectors = upgrade('reinforceddeflectors', {
  afterDefending: must({
    when: all(lacksShields, ({ attack }) => attack.damageSuffered >= 3),
    do: ({ self }) => recoverShield(self),
  }),
});
