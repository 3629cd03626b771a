import { dropsBombsWith, pilot } from '../../vocabulary/index.js';

export const solSixxa = pilot('solsixxa', dropsBombsWith('1-turn-left', '1-turn-right'));
