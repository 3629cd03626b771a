import { buildingUpgrade } from '../../vocabulary/index.js';

export const royalGuardTie = buildingUpgrade('royalguardtie');
