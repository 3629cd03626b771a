import { hasToken, type Token } from '../../../core/index.js';
import { removeLock, removeToken } from '../../../play/index.js';
import { chosenToken, focusOrEvade, hugeTitle, may } from '../../vocabulary/index.js';

export const suppressor = hugeTitle('suppressor', {
  lockAcquired: may({
    limit: 'round',
    when: ({ game, self, event }) => game.ship(event.target).side !== self.side,
    choices: ({ game, event }) => [
      ...focusOrEvade().filter(({ id }) => hasToken(game.ship(event.target), id as Token)),
      ...[...new Set(game.ship(event.target).locks)].map((id) => ({
        id: `target-lock:${id}`,
        label: `its lock on ${game.ship(id).name}`,
      })),
    ],
    do: (context) => {
      const [, target] = context.choice.split(':');
      const ship = context.event.target;
      return target ? removeLock({ ship, target }) : removeToken({ ship, token: chosenToken(context) });
    },
  }),
});
