import { isStressed } from '../../../core/index.js';
import { pilot } from '../../vocabulary/index.js';

export const elloAsty = pilot('elloasty', {
  treatedAs: (colours, { self, event }) =>
    event.maneuver.kind === 'tallon' && !isStressed(self) ? [...colours, 'white'] : colours,
});
