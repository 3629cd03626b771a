import { basesOverlap, maneuverOf, movedTo, poseAfter } from '../../../geometry/index.js';
import { courseFor, executeManeuver, shipsAround, spendingEnergy } from '../../../play/index.js';
import { may, upgrade } from '../../vocabulary/index.js';

export const engineBooster = upgrade('enginebooster', {
  beforeReveal: may({
    purpose: 'trade-off',
    when: ({ game, self }) => {
      const ahead = movedTo(self, poseAfter(self, maneuverOf('1-straight')));
      return !shipsAround(game, self).some((other) => basesOverlap(ahead, other));
    },
    cost: spendingEnergy(),
    do: ({ game, self }) => executeManeuver({ ship: self.id, course: courseFor(game, self, '1-straight', 'white') }),
  }),
});
