import { add, attackAtRange, pilot, spending } from '../../vocabulary/index.js';

export const kirKanos = pilot('kirkanos', {
  modifyAttack: add('hit', { when: attackAtRange(2, 3), cost: spending('evade', 'modify-dice') }),
});
