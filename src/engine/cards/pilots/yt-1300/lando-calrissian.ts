import { flew, must, pilot, wingmanActs } from '../../vocabulary/index.js';

export const landoCalrissian = pilot('landocalrissian', {
  afterManeuver: must({ when: flew('green'), ...wingmanActs({ bar: true }) }),
});
