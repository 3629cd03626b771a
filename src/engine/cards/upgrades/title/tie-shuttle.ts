import { buildingUpgrade } from '../../vocabulary/index.js';

export const tieShuttle = buildingUpgrade('tieshuttle');
