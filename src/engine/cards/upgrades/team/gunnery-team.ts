import { spendingEnergy } from '../../../play/index.js';
import { change, upgrade, withSecondary } from '../../vocabulary/index.js';

export const gunneryTeam = upgrade('gunneryteam', {
  modifyAttack: change({
    limit: 'round',
    when: withSecondary(),
    cost: spendingEnergy(),
    count: 1,
    of: 'blank',
    to: 'hit',
  }),
});
