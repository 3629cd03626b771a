import { primaryWeaponValueOf } from '../../../play/index.js';
import { change, upgrade, withSecondary } from '../../vocabulary/index.js';

export const guidanceChips = upgrade('guidancechips', {
  modifyAttack: change({
    limit: 'round',
    when: withSecondary('torpedo', 'missile'),
    count: 1,
    to: ({ game, self }) => ((primaryWeaponValueOf(game, self) ?? 0) >= 3 ? 'crit' : 'hit'),
  }),
});
