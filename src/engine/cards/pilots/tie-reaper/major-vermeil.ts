import { change, defenderLacksTokens, pilot } from '../../vocabulary/index.js';

export const majorVermeil = pilot('majorvermeil', {
  modifyAttack: change({ when: defenderLacksTokens, count: 1, of: ['blank', 'focus'], to: 'hit' }),
});
