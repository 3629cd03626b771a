import { buildingUpgrade } from '../../vocabulary/index.js';

export const aWingTestPilot = buildingUpgrade('awingtestpilot');
