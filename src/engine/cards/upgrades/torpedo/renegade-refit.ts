import { buildingUpgrade } from '../../vocabulary/index.js';

export const renegadeRefit = buildingUpgrade('renegaderefit');
