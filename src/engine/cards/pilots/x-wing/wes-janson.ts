import { hasToken, type Token } from '../../../core/index.js';
import { removeLock } from '../../../play/index.js';
import { chosenToken, focusOrEvade, may, pilot, remove } from '../../vocabulary/index.js';

export const wesJanson = pilot('wesjanson', {
  afterAttacking: may({
    choices: ({ game, defender }) => [
      ...focusOrEvade().filter(({ id }) => hasToken(defender, id as Token)),
      ...[...new Set(defender.locks)].map((id) => ({
        id: `target-lock:${id}`,
        label: `the lock on ${game.ship(id).name}`,
      })),
    ],
    do: (context) => {
      const [, locked] = context.choice.split(':');
      return locked
        ? removeLock({ ship: context.defender.id, target: locked })
        : remove(context.defender, chosenToken(context));
    },
  }),
});
