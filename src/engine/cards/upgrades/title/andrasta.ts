import { buildingUpgrade } from '../../vocabulary/index.js';

export const andrasta = buildingUpgrade('andrasta');
