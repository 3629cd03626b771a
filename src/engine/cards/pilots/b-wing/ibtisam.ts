import { attackingOrDefending, pilot, reroll, stressed } from '../../vocabulary/index.js';

export const ibtisam = pilot('ibtisam', attackingOrDefending(reroll({ when: stressed, count: 1 })));
