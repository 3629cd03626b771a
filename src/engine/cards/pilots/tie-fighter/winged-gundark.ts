import { attackAtRange, change, pilot } from '../../vocabulary/index.js';

export const wingedGundark = pilot('wingedgundark', {
  modifyAttack: change({ when: attackAtRange(1), count: 1, of: 'hit', to: 'crit' }),
});
