import { all, extraAttack, extraDice, flag, fromArc, isFlagged, upgrade } from '../../vocabulary/index.js';

export const specialOpsTraining = upgrade('specialopstraining', {
  beforeAttackRoll: extraDice('attack', {
    label: 'roll 1 more die',
    when: fromArc('primary'),
    later: { remember: (context) => flag(context, context.self, 'attack') },
  }),
  afterAttacking: extraAttack({
    label: 'attack from the auxiliary arc',
    when: all(fromArc('primary'), (context) => !isFlagged(context, context.self)),
    only: () => ({ weapons: ['primary'], arcs: ['auxiliary-rear'] }),
  }),
});
