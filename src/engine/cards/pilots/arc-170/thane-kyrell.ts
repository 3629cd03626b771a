import { all, freeAction, inArcAtRange, pilot, wingmanDefends } from '../../vocabulary/index.js';

export const thaneKyrell = pilot('thanekyrell', {
  enemy: {
    afterAttacking: freeAction({}, { when: all(wingmanDefends, inArcAtRange(1, 3)) }),
  },
});
