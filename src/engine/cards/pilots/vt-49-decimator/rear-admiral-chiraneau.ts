import { attackAtRange, change, pilot } from '../../vocabulary/index.js';

export const rearAdmiralChiraneau = pilot('rearadmiralchiraneau', {
  modifyAttack: change({ when: attackAtRange(1, 2), count: 1, of: 'focus', to: 'crit' }),
});
