import { attackAtRange, change, upgrade } from '../../vocabulary/index.js';

export const bistan = upgrade('bistan', {
  modifyAttack: change({ when: attackAtRange(1, 2), count: 1, of: 'hit', to: 'crit' }),
});
