import { upgrade } from '../../vocabulary/index.js';

export const collisionDetector = upgrade('collisiondetector', {
  repositionsOverObstacles: () => true,
  obstacleDamage: (results) => results.filter((result) => result !== 'crit'),
});
