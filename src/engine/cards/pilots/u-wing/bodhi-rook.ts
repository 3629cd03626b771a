import { otherFriendsOf, rangeBetween } from '../../../play/index.js';
import { pilot } from '../../vocabulary/index.js';

export const bodhiRook = pilot('bodhirook', {
  friendly: {
    locksFromAfar: ({ game, subject, event: { target } }) =>
      target.side !== subject.side && otherFriendsOf(game, subject).some((friend) => rangeBetween(friend, target) <= 3),
  },
});
