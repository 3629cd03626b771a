import type { Context } from '../../../core/index.js';
import { enemiesOf } from '../../../play/index.js';
import { chooseShip, isInArc, may, receive, upgrade } from '../../vocabulary/index.js';

const enemiesInSights = ({ game, self }: Context<unknown>): number =>
  enemiesOf(game, self).filter((enemy) => isInArc(self, enemy, [1, 3])).length;

export const jynErso = upgrade('jynerso', {
  action: may({
    when: (context) => enemiesInSights(context) > 0,
    choices: chooseShip('friendly', [1, 2]),
    do: (context) => receive(context.target, 'focus', Math.min(3, enemiesInSights(context))),
  }),
});
