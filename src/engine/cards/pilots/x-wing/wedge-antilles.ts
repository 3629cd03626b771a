import { pilot, plus } from '../../vocabulary/index.js';

export const wedgeAntilles = pilot('wedgeantilles', { defenderAgility: plus(-1) });
