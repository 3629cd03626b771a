import { buildingUpgrade } from '../../vocabulary/index.js';

export const r2d6 = buildingUpgrade('r2d6');
