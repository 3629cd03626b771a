import { may, suffer, suffering, upgrade } from '../../vocabulary/index.js';

export const darthVaderCrew = upgrade('darthvader', {
  afterAttacking: may({
    purpose: 'damage',
    when: ({ self, defender }) => defender.side !== self.side,
    cost: suffering(2),
    do: (context) => suffer(context, context.defender, 0, 1),
  }),
});
