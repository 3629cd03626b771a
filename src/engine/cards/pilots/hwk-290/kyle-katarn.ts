import { giveFocus, pilot } from '../../vocabulary/index.js';

export const kyleKatarn = pilot('kylekatarn', { startOfCombat: giveFocus(3) });
