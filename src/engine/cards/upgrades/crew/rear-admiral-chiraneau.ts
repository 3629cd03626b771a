import { courseFor, executeManeuver } from '../../../play/index.js';
import { may, upgrade } from '../../vocabulary/index.js';

export const rearAdmiralChiraneauCrew = upgrade('rearadmiralchiraneau', {
  action: may({
    do: ({ game, self }) => executeManeuver({ ship: self.id, course: courseFor(game, self, '1-straight', 'white') }),
  }),
});
