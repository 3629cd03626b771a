import { all, atRange, pilot, reroll, wingmanDefends } from '../../vocabulary/index.js';

export const serissu = pilot('serissu', {
  otherFriendly: { modifyDefense: reroll({ when: all(wingmanDefends, atRange(1)), count: 1 }) },
});
