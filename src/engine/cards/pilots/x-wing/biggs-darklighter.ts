import { effect } from '../../../core/index.js';
import { otherFriendsOf } from '../../../play/index.js';
import { may, onSelf, pilot, shipsAt } from '../../vocabulary/index.js';

// The weapon is chosen before the target, so he shields his friends only from weapons that could fire at him.
const drawsFire = effect('draws-fire', {
  anyShip: {
    shots: (shots, context) => {
      const { self } = context;
      const aimedAtHim = shots.filter(({ target }) => target === self).map((shot) => shot.weapon);
      const shielded = shipsAt(context, 'other-friendly', 1);
      return shots.filter((shot) => !shielded.includes(shot.target) || !aimedAtHim.includes(shot.weapon));
    },
  },
});

export const biggsDarklighter = pilot('biggsdarklighter', {
  uses: [drawsFire],
  startOfCombat: may({
    purpose: 'protect',
    limit: 'game',
    when: ({ game, self }) => otherFriendsOf(game, self).length > 0,
    do: onSelf(drawsFire, 'round'),
  }),
});
