import { buildingUpgrade } from '../../vocabulary/index.js';

export const bombLoadout = buildingUpgrade('bombloadout');
