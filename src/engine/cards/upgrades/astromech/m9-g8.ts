import type { Ability } from '../../../core/index.js';
import { type DiceEvent, otherFriendsOf } from '../../../play/index.js';
import { reroll, upgrade } from '../../vocabulary/index.js';

const rerollForLocked = (friendly: boolean): Ability<DiceEvent> =>
  reroll({
    by: 'self',
    count: 1,
    when: ({ self, attacker }) => self.locks.includes(attacker.id) && (attacker.side === self.side) === friendly,
  });

export const m9g8 = upgrade('m9g8', {
  lockTargets: (targets, { game, self }) => [...targets, ...otherFriendsOf(game, self)],
  anyShip: { disruptAttack: rerollForLocked(false), modifyAttack: rerollForLocked(true) },
});
