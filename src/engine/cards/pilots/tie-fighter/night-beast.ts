import { flew, freeAction, pilot } from '../../vocabulary/index.js';

export const nightBeast = pilot('nightbeast', {
  afterManeuver: freeAction({ named: ['focus'] }, { when: flew('green') }),
});
