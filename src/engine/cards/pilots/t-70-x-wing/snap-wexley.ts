import { all, flewAtSpeed, freeAction, pilot } from '../../vocabulary/index.js';

export const snapWexley = pilot('snapwexley', {
  afterManeuver: freeAction(
    { named: ['boost'] },
    { when: all(flewAtSpeed(2, 3, 4), ({ self }) => self.touching.length === 0) },
  ),
});
