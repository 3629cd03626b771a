import { buildingUpgrade } from '../../vocabulary/index.js';

export const havoc = buildingUpgrade('havoc');
