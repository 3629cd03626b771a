import { buildingUpgrade } from '../../vocabulary/index.js';

export const tieX1 = buildingUpgrade('tiex1');
