import { pilotOf, shieldValueOf, shipChoices } from '../../../play/index.js';
import { assign, must, only, squadShips, upgrade } from '../../vocabulary/index.js';

export const directorKrennic = upgrade('directorkrennic', {
  beforePlacingForces: must({
    choices: (context) =>
      shipChoices(
        squadShips(context, 'friendly').filter(
          (ship) => pilotOf(ship)?.subfaction === 'galactic-empire' && shieldValueOf(context.game, ship) <= 3,
        ),
      ),
    impact: only.assignsCondition((context) => squadShips(context, 'friendly')),
    do: (context) => assign(context, context.target, 'optimizedprototype'),
    later: {
      'fill-shields': ({ game, target }) => {
        target.shields = shieldValueOf(game, target);
        return null;
      },
    },
  }),
});
