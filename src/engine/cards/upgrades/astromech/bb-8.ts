import { type Context, opportunitiesFor, usableAmong } from '../../../core/index.js';
import type { RevealEvent } from '../../../play/index.js';
import { all, freeAction, revealedColour, upgrade } from '../../vocabulary/index.js';

const isGreen = (context: Context<RevealEvent>): boolean => revealedColour(context) === 'green';

const mayChangeDial = ({ game, event, source }: Context<RevealEvent>): boolean =>
  usableAmong(
    game,
    opportunitiesFor(game, 'changeDial', event, (_, { card }) => card !== source.card),
  ).length > 0;

export const bb8 = upgrade('bb8', {
  traits: { rollsAfterReveal: true },
  // The player may roll first and change the maneuver afterwards.
  changeDial: freeAction({ named: ['barrel-roll'] }, { when: all(isGreen, mayChangeDial) }),
  dialRevealed: freeAction({ named: ['barrel-roll'] }, { when: isGreen }),
});
