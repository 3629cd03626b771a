import { change, upgrade } from '../../vocabulary/index.js';

export const igRmThugDroids = upgrade('igrmthugdroids', { modifyAttack: change({ count: 1, of: 'hit', to: 'crit' }) });
