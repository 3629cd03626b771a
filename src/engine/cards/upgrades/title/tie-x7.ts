import { all, flewAtSpeed, freeAction, upgrade, wasClear } from '../../vocabulary/index.js';

export const tieX7 = upgrade('tiex7', {
  afterManeuver: freeAction({ named: ['evade'] }, { when: all(flewAtSpeed(3, 4, 5), ({ event }) => wasClear(event)) }),
});
