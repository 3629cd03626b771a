import { all, destroyedByAttack, lacksShields, may, pilot, recoverShield } from '../../vocabulary/index.js';

export const ig88A = pilot('ig88a', {
  afterAttacking: may({
    when: all(lacksShields, (context) => destroyedByAttack(context).includes(context.defender)),
    do: ({ self }) => recoverShield(self),
  }),
});
