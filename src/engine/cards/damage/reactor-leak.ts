import { plus } from '../vocabulary/index.js';
import { hugeDamage } from './vocabulary.js';

export const reactorLeak = hugeDamage('reactor-leak', { energyGained: plus(-1) });
