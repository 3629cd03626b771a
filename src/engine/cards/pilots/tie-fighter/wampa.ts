import { dealDamageCard, resultsIn } from '../../../play/index.js';
import { attackShowsDamage, cancelBothRolls, may, pilot } from '../../vocabulary/index.js';

export const wampa = pilot('wampa', {
  comparingAsAttacker: may({
    purpose: 'trade-off',
    when: attackShowsDamage,
    do: (context) => [
      cancelBothRolls(context),
      resultsIn(context.game, 'attack').includes('crit') &&
        dealDamageCard({ ship: context.defender.id, faceUp: false, cause: 'card', by: context.self.id }),
    ],
  }),
});
