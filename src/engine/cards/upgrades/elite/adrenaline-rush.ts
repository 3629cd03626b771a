import type { RevealEvent } from '../../../play/index.js';
import {
  discarding,
  may,
  type Predicate,
  revealed,
  revealedColour,
  treatManeuverAs,
  upgrade,
} from '../../vocabulary/index.js';

/** Only a printed red is turned white: a red that another card imposes would win. */
const isOnlyPrintedRed: Predicate<RevealEvent> = (context) => {
  const details = { maneuver: revealed(context), printed: context.event.course.difficulty };
  return (
    revealedColour(context) === 'red' &&
    !context.event.course.alwaysRed &&
    !context.game.query('treatedAs', context.self, [], details).includes('red')
  );
};

export const adrenalineRush = upgrade('adrenalinerush', {
  changeDial: may({
    when: isOnlyPrintedRed,
    cost: discarding(),
    do: (context) => {
      // It stays white if its speed is then changed.
      context.event.course.difficulty = 'white';
      return treatManeuverAs(context, revealed(context).id, 'white', 'phase');
    },
  }),
});
