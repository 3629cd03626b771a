import { attackAtRange, change, upgrade } from '../../vocabulary/index.js';

export const mercenaryCopilot = upgrade('mercenarycopilot', {
  modifyAttack: change({ when: attackAtRange(3), count: 1, of: 'hit', to: 'crit' }),
});
