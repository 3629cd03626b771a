import { buildingUpgrade } from '../../vocabulary/index.js';

export const virago = buildingUpgrade('virago');
