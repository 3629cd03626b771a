import { all, attacking, mayLockOn, tokenIs, upgrade } from '../../vocabulary/index.js';

export const r4Agromech = upgrade('r4agromech', {
  tokenSpent: mayLockOn(({ defender }) => defender, { when: all(tokenIs('focus'), attacking) }),
});
