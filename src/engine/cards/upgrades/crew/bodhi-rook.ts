import { otherFriendsOf, rangeBetween } from '../../../play/index.js';
import { upgrade } from '../../vocabulary/index.js';

export const bodhiRookCrew = upgrade('bodhirook', {
  locksFromAfar: ({ game, self, event: { target } }) =>
    target.side !== self.side && otherFriendsOf(game, self).some((friend) => rangeBetween(friend, target) <= 3),
});
