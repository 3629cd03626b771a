import { freeAction, pilot } from '../../vocabulary/index.js';

export const deathrain = pilot('deathrain', {
  bombGuides: (guides) => [...guides, 'front'],
  bombDropped: freeAction({ named: ['barrel-roll'] }),
});
