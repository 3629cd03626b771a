import { change, weapon } from '../../vocabulary/index.js';

export const heavyLaserCannon = weapon('heavylasercannon', {
  during: { afterAttackRoll: change({ mode: 'first', of: 'crit', to: 'hit' }) },
});
