import type { RevealEvent } from '../../../play/index.js';
import {
  discarding,
  may,
  revealed,
  revealedColour,
  type Test,
  treatManeuverAs,
  upgrade,
} from '../../vocabulary/index.js';

/** A red that a card imposes would win over white. */
const isOnlyPrintedRed: Test<RevealEvent> = (context) => {
  const details = { maneuver: revealed(context), printed: context.event.course.difficulty };
  return (
    revealedColour(context) === 'red' && !context.game.query('treatedAs', context.self, [], details).includes('red')
  );
};

export const adrenalineRush = upgrade('adrenalinerush', {
  changeDial: may({
    when: isOnlyPrintedRed,
    cost: discarding(),
    do: (context) => treatManeuverAs(context, revealed(context).id, 'white', 'phase'),
  }),
});
