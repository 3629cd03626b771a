import { plus, upgrade } from '../../vocabulary/index.js';

export const shieldUpgrade = upgrade('shieldupgrade', { shieldValue: plus(1) });
