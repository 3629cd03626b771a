import { isStressed } from '../../../core/index.js';
import { revealed, rotateDial, upgrade } from '../../vocabulary/index.js';

export const navigator = upgrade('navigator', {
  changeDial: rotateDial({
    to: ({ bearing }, colour, context) =>
      bearing === revealed(context).bearing && !(colour === 'red' && isStressed(context.self)),
  }),
});
