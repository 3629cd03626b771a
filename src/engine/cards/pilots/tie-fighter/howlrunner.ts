import { all, atRange, pilot, reroll, withPrimary } from '../../vocabulary/index.js';

export const howlrunner = pilot('howlrunner', {
  otherFriendly: { modifyAttack: reroll({ when: all(withPrimary, atRange(1)), count: 1 }) },
});
