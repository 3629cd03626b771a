import { plus, upgrade } from '../../vocabulary/index.js';

export const hullUpgrade = upgrade('hullupgrade', { hull: plus(1) });
