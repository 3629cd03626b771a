import { change, weapon } from '../../vocabulary/index.js';

export const manglerCannon = weapon('manglercannon', {
  during: { modifyAttack: change({ count: 1, of: 'hit', to: 'crit' }) },
});
