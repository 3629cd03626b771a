import { all, freeAction, performed, upgrade, wasClear } from '../../vocabulary/index.js';

export const advancedSlam = upgrade('advancedslam', {
  afterAction: freeAction(
    { bar: true },
    { when: all(performed('slam'), ({ event: { maneuver } }) => maneuver !== undefined && wasClear(maneuver)) },
  ),
});
