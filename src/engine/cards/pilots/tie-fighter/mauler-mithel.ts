import { attackAtRange, pilot, plus } from '../../vocabulary/index.js';

export const maulerMithel = pilot('maulermithel', { attackDice: plus(1, attackAtRange(1)) });
