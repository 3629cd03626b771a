import { pilot } from '../../vocabulary/index.js';

export const talonbaneCobra = pilot('talonbanecobra', { rangeBonus: (bonus) => 2 * bonus });
