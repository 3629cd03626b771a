import { enemiesOf } from '../../../play/index.js';
import { change, isInArc, pilot } from '../../vocabulary/index.js';

export const etahnAbaht = pilot('etahnabaht', {
  anyShip: {
    modifyAttack: change({
      when: ({ game, self, defender }) => enemiesOf(game, self).includes(defender) && isInArc(self, defender, [1, 3]),
      count: 1,
      of: 'hit',
      to: 'crit',
    }),
  },
});
