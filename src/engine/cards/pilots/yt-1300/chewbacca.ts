import {
  atOnce,
  atRange,
  dealtFaceUp,
  extraAttack,
  flag,
  isFlagged,
  pilot,
  turnDealtDown,
} from '../../vocabulary/index.js';

export const chewbacca = pilot('chewbacca', { damageCardDealt: atOnce({ when: dealtFaceUp(), do: turnDealtDown }) });

export const chewbaccaResistance = pilot('chewbacca-swx57', {
  otherFriendly: {
    // Range is measured while the friend is still on the table.
    destroyed: atOnce({
      quiet: true,
      when: atRange(1, 3),
      do: (context) => flag(context, context.subject, 'phase'),
    }),
    shipRemoved: extraAttack({ when: (context) => isFlagged(context, context.subject) }),
  },
});
