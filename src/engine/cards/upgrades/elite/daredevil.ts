import { actionBarOf, rollForDamage } from '../../../play/index.js';
import { may, receive, upgrade, whiteManeuver } from '../../vocabulary/index.js';

export const daredevil = upgrade('daredevil', {
  action: may({
    ...whiteManeuver('1-turn-left', '1-turn-right'),
    later: {
      strain: ({ game, self }) => [
        receive(self, 'stress'),
        !actionBarOf(game, self).includes('boost') &&
          rollForDamage({ ship: self.id, dice: 2, counted: ['hit', 'crit'], cause: 'card', by: self.id }),
      ],
    },
  }),
});
