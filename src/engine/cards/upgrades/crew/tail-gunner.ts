import { fromArc, plus, upgrade } from '../../vocabulary/index.js';

export const tailGunner = upgrade('tailgunner', { defenderAgility: plus(-1, fromArc('auxiliary-rear')) });
