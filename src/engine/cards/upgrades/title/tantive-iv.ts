import { buildingUpgrade } from '../../vocabulary/index.js';

export const tantiveIv = buildingUpgrade('tantiveiv');
