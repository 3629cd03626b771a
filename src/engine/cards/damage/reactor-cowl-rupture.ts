import { hugeDamage } from './vocabulary.js';

export const reactorCowlRupture = hugeDamage('reactor-cowl-rupture', { recoverLimit: (most) => Math.min(most, 2) });
