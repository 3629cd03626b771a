import type { Context, Ship } from '../../../core/index.js';
import { otherFriendsOf } from '../../../play/index.js';
import { upgrade } from '../../vocabulary/index.js';

const andFriends = (targets: Ship[], { game, self }: Context<unknown>): Ship[] => [
  ...targets,
  ...otherFriendsOf(game, self),
];

export const r5tk = upgrade('r5tk', { lockTargets: andFriends, attackTargets: andFriends });
