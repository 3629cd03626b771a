import { atRange, change, upgrade } from '../../vocabulary/index.js';

export const janDodonna = upgrade('jandodonna', {
  otherFriendly: { modifyAttack: change({ when: atRange(1), count: 1, of: 'hit', to: 'crit' }) },
});
