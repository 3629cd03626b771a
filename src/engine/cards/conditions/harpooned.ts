import { countOf, dealDamageCard } from '../../play/index.js';
import { condition, damageShipsNear, may, must, removeThis, roll, suffer } from '../vocabulary/index.js';

export const harpooned = condition('harpooned', {
  hitByAttack: must({
    when: ({ attack }) => attack.crits > 0,
    do: (context) => [
      damageShipsNear(context, context.self),
      removeThis(context),
      dealDamageCard({ ship: context.self.id, faceUp: false, cause: 'card' }),
    ],
  }),
  destroyed: must({ do: (context) => damageShipsNear(context, context.self) }),
  action: may({
    do: (context) => [removeThis(context), roll(context.self)],
    later: { tear: (context) => countOf(context.rolled, 'hit', 'crit') > 0 && suffer(context, context.self) },
  }),
});
