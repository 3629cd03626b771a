import { hasToken } from '../../../core/index.js';
import { change, hugeTitle } from '../../vocabulary/index.js';

export const assailer = hugeTitle('assailer', {
  modifyDefense: change({
    when: ({ self, attack }) => hasToken(self, `reinforce-${attack.section ?? 'fore'}`),
    count: 1,
    of: 'focus',
    to: 'evade',
  }),
});
