import { type Choice, type Context, hasToken } from '../../../core/index.js';
import { otherFriendsOf } from '../../../play/index.js';
import { changeRoll, isInArc, may, remove, upgrade, withPrimary } from '../../vocabulary/index.js';

/** Each wingman that can help, and each pair of them. */
function swarms(context: Context<unknown>): Choice[] {
  const wingmen = otherFriendsOf(context.game, context.self).filter(
    (ship) => hasToken(ship, 'evade') && isInArc(ship, context.defender, [1, 3]),
  );
  const pairs = wingmen.flatMap((first, index) => wingmen.slice(index + 1).map((second) => [first, second]));
  return [...wingmen.map((ship) => [ship]), ...pairs].map((ships) => ({
    id: ships.map(({ id }) => id).join(':'),
    label: `take an evade token from ${ships.map(({ name }) => name).join(' and ')}`,
  }));
}

export const swarmLeader = upgrade('swarmleader', {
  beforeAttackRoll: may({
    when: withPrimary,
    choices: swarms,
    do: (context) => {
      const wingmen = context.choice.split(':').map((id) => context.game.ship(id));
      changeRoll(context, 'attack', wingmen.length);
      return wingmen.map((ship) => remove(ship, 'evade'));
    },
  }),
});
