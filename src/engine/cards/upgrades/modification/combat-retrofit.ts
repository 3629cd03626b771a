import { plus, upgrade } from '../../vocabulary/index.js';

export const combatRetrofit = upgrade('combatretrofit', { hull: plus(2), shieldValue: plus(1) });
