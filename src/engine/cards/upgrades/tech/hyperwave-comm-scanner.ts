import { isInPlay } from '../../../core/index.js';
import {
  all,
  atRange,
  chosenToken,
  focusOrEvade,
  may,
  placedAtSkill,
  receive,
  upgrade,
} from '../../vocabulary/index.js';

export const hyperwaveCommScanner = upgrade('hyperwavecommscanner', {
  beforePlacingForces: placedAtSkill(0, 6, 12),
  otherFriendly: {
    shipPlaced: may({
      when: all(({ game, self }) => game.state.phase === 'setup' && isInPlay(self), atRange(1, 2)),
      choices: focusOrEvade,
      do: (context) => receive(context.subject, chosenToken(context)),
    }),
  },
});
