import { buildingUpgrade } from '../../vocabulary/index.js';

export const vaksai = buildingUpgrade('vaksai');
