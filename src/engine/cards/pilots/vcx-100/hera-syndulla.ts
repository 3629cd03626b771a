import { pilot, revealedColour, rotateDial } from '../../vocabulary/index.js';

export const heraSyndulla = pilot('herasyndulla', {
  changeDial: rotateDial({
    when: (context) => revealedColour(context) !== 'white',
    to: (_, colour, context) => colour === revealedColour(context),
  }),
});
