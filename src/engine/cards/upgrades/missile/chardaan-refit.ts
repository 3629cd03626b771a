import { buildingUpgrade } from '../../vocabulary/index.js';

export const chardaanRefit = buildingUpgrade('chardaanrefit');
