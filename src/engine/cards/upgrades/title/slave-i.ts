import { buildingUpgrade } from '../../vocabulary/index.js';

export const slaveI = buildingUpgrade('slavei');
