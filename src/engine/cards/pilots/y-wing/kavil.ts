import { defenderInArc, not, pilot, plus } from '../../vocabulary/index.js';

export const kavil = pilot('kavil', { attackDice: plus(1, not(defenderInArc)) });
