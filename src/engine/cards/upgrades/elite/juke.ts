import { change, having, upgrade } from '../../vocabulary/index.js';

export const juke = upgrade('juke', {
  disruptDefense: change({ when: having('evade'), count: 1, of: 'evade', to: 'focus' }),
});
