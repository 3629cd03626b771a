import { opponentInArc, pilot, plus } from '../../vocabulary/index.js';

export const grazTheHunter = pilot('grazthehunter', { defenseDice: plus(1, opponentInArc) });
