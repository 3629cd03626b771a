import { all, atOnce, attackAtRange, attacking, condition, isEquippedWith, removeThis } from '../vocabulary/index.js';

export const scrambled = condition('scrambled', {
  cannotModify: all(
    attacking,
    attackAtRange(1),
    ({ event, defender }) => event.pool === 'attack' && isEquippedWith(defender, 'targetingscrambler'),
  ),
  endOfCombat: atOnce({ quiet: true, do: removeThis }),
});
