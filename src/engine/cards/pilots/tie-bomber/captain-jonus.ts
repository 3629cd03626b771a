import { all, atRange, pilot, reroll, withSecondary } from '../../vocabulary/index.js';

export const captainJonus = pilot('captainjonus', {
  otherFriendly: { modifyAttack: reroll({ when: all(withSecondary(), atRange(1)), count: 2 }) },
});
