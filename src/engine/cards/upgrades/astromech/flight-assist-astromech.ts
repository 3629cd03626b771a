import { enemiesOf } from '../../../play/index.js';
import { BOOST_OR_ROLL, freeAction, isInArc, upgrade, wasClear } from '../../vocabulary/index.js';

export const flightAssistAstromech = upgrade('flightassistastromech', {
  cannotFire: ({ self, event }) => !isInArc(self, event.target),
  afterManeuver: freeAction(BOOST_OR_ROLL, {
    when: ({ game, self, event }) =>
      wasClear(event) && !enemiesOf(game, self).some((enemy) => isInArc(self, enemy, [1, 3])),
  }),
});
