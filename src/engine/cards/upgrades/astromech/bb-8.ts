import { freeAction, revealedColour, upgrade } from '../../vocabulary/index.js';

export const bb8 = upgrade('bb8', {
  traits: { rollsAfterReveal: true },
  dialRevealed: freeAction({ named: ['barrel-roll'] }, { when: (context) => revealedColour(context) === 'green' }),
});
