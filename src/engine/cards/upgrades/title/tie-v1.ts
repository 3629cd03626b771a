import { freeAction, upgrade } from '../../vocabulary/index.js';

export const tieV1 = upgrade('tiev1', { lockAcquired: freeAction({ named: ['evade'] }) });
