import type { Context } from '../../../core/index.js';
import { fly, maneuverOf } from '../../../geometry/index.js';
import { courseToFly, obstaclesFor, piecesMet, type RevealEvent, shipsAround } from '../../../play/index.js';
import { may, upgrade } from '../../vocabulary/index.js';

/** The stress from debris follows the stress check, so it is put off too. */
function affectsStress({ game, self, event }: Context<RevealEvent>): boolean {
  const { maneuver, difficulty } = courseToFly(game, self, event.course);
  if (difficulty !== 'white') return true;
  const { pose, template } = fly(self, maneuverOf(maneuver), shipsAround(game, self));
  const debris = obstaclesFor(game, self).filter(({ obstacle }) => obstacle === 'debris');
  return piecesMet(game, { ...self, pose }, debris, self.pose, template).length > 0;
}

export const patternAnalyzer = upgrade('patternanalyzer', {
  beforeManeuver: may({
    when: (context) => !context.event.stressLater && affectsStress(context),
    do: ({ event }) => void (event.stressLater = true),
  }),
});
