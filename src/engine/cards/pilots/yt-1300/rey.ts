import { attackingOrDefending, opponentInArc, pilot, reroll } from '../../vocabulary/index.js';

export const rey = pilot('rey', attackingOrDefending(reroll({ when: opponentInArc, count: 2, of: 'blank' })));
