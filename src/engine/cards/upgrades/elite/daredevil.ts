import { into } from '../../../core/index.js';
import type { ManeuverId } from '../../../geometry/index.js';
import {
  actionBarOf,
  canExecute,
  costsAction,
  executeManeuver,
  maneuverChoice,
  type ManeuverEvent,
  rollForDamage,
  skipActionStep,
} from '../../../play/index.js';
import { may, receive, upgrade } from '../../vocabulary/index.js';

const TURNS: ManeuverId[] = ['1-turn-left', '1-turn-right'];

/** No other card changes its colour. */
const WHITE = { difficulty: 'white' } as const;

export const daredevil = upgrade('daredevil', {
  action: may({
    purpose: 'maneuver',
    choices: ({ game, self }) =>
      TURNS.filter((maneuver) => canExecute(game, self, maneuver)).map((maneuver) => ({
        ...maneuverChoice(game, self, { maneuver, ...WHITE }, 'execute'),
        ...WHITE,
      })),
    do: ({ self, choice }) =>
      into(
        'note',
        executeManeuver({ ship: self.id, course: { maneuver: choice as ManeuverId, ...WHITE, offDial: true } }),
      ),
    later: {
      strain: ({ game, self, locals: { note } }) => [
        note !== undefined && costsAction(game, note as unknown as ManeuverEvent) && skipActionStep({ ship: self.id }),
        receive(self, 'stress'),
        !actionBarOf(game, self).includes('boost') &&
          rollForDamage({ ship: self.id, dice: 2, counted: ['hit', 'crit'], cause: 'card', by: self.id }),
      ],
    },
  }),
});
