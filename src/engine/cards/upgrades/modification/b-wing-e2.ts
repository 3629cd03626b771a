import { buildingUpgrade } from '../../vocabulary/index.js';

export const bWingE2 = buildingUpgrade('bwinge2');
