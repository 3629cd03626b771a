import { reroll, upgrade, withPrimary, withSecondary } from '../../vocabulary/index.js';

export const linkedBattery = upgrade('linkedbattery', {
  modifyAttack: reroll({ when: (context) => withPrimary(context) || withSecondary('cannon')(context), count: 1 }),
});
