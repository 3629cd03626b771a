import { countOf, dealDamageCard } from '../../play/index.js';
import { atOnce, condition, damageShipsNear, may, must, removeThis, roll, suffer } from '../vocabulary/index.js';

export const harpooned = condition('harpooned', {
  // It comes before a friend can take the result, and counts one that the weapon cancels for hitting.
  hitByAttack: atOnce({
    when: ({ attack }) => (attack.canceled ?? attack).crits > 0,
    do: (context) => [
      removeThis(context),
      damageShipsNear(context, context.self),
      dealDamageCard({ ship: context.self.id, faceUp: false, cause: 'card' }),
    ],
  }),
  becomesDestroyed: must({ do: (context) => [removeThis(context), damageShipsNear(context, context.self)] }),
  action: may({
    do: (context) => [removeThis(context), roll(context.self)],
    later: { tear: (context) => countOf(context.rolled, 'hit', 'crit') > 0 && suffer(context, context.self) },
  }),
});
