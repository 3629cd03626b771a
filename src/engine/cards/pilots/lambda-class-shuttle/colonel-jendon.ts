import { type Choice, Context } from '../../../core/index.js';
import { placeLock, removeLock } from '../../../play/index.js';
import { may, pilot, shipsAt } from '../../vocabulary/index.js';

/** The locked ship is named only when there is more than one. */
function lockHandovers(context: Context<unknown>): Choice[] {
  const { game, self } = context;
  const locked = [...new Set(self.locks)];
  return shipsAt(context, 'other-friendly', 1)
    .filter(({ locks }) => locks.length === 0)
    .flatMap(({ id, name }) =>
      locked
        .filter((target) => target !== id)
        .map((target) => ({
          id: locked.length > 1 ? `${id}:${target}` : id,
          label: `give ${name} the lock on ${game.ship(target).name}`,
          target: id,
        })),
    );
}

export const colonelJendon = pilot('coloneljendon', {
  startOfCombat: may({
    choices: lockHandovers,
    do: ({ self, target: friend, choice }) => {
      const target = choice.split(':')[1] ?? self.locks[0] ?? '';
      return [removeLock({ ship: self.id, target }), placeLock({ ship: friend.id, target })];
    },
  }),
});
