import { removeLock } from '../../../play/index.js';
import { enemiesLocking, may, performed, shipsAt, upgrade } from '../../vocabulary/index.js';

export const blackOne = upgrade('blackone', {
  afterAction: may({
    when: performed('boost', 'barrel-roll'),
    choices: (context) =>
      shipsAt(context, 'friendly', 1).flatMap((friend) =>
        enemiesLocking(context, friend).map((enemy) => ({
          id: `${friend.id}:${enemy.id}`,
          label: `remove the lock of ${enemy.name} from ${friend.name}`,
          target: friend.id,
        })),
      ),
    do: ({ target, choice }) => removeLock({ ship: choice.split(':')[1] ?? '', target: target.id }),
  }),
});
