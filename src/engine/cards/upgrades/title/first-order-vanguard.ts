import { shipsAround } from '../../../play/index.js';
import { all, defenderInArc, discarding, isInArc, reroll, upgrade } from '../../vocabulary/index.js';

export const firstOrderVanguard = upgrade('firstordervanguard', {
  modifyAttack: reroll({
    when: all(defenderInArc, ({ game, self, defender }) =>
      shipsAround(game, self).every((ship) => isInArc(self, ship, [1, 3]) === (ship === defender)),
    ),
    count: 1,
  }),
  modifyDefense: reroll({ cost: discarding(), exactly: true }),
});
