import { buildingUpgrade } from '../../vocabulary/index.js';

export const sabinesMasterpiece = buildingUpgrade('sabinesmasterpiece');
