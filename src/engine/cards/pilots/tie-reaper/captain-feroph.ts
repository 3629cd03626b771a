import { hasToken } from '../../../core/index.js';
import { add, pilot } from '../../vocabulary/index.js';

export const captainFeroph = pilot('captainferoph', {
  modifyDefense: add('evade', { mode: 'must', when: ({ attacker }) => hasToken(attacker, 'jam') }),
});
