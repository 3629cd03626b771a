import { timing } from '../../../core/index.js';
import { lockTargetsOf, placeLock, shipChoices } from '../../../play/index.js';
import { may, upgrade } from '../../vocabulary/index.js';

export const weaponsEngineer = upgrade('weaponsengineer', {
  maxLocks: (most) => Math.max(most, 2),
  lockAcquired: may({
    choices: ({ game, self, event }) =>
      shipChoices(
        lockTargetsOf(game, self, ({ id }) => id !== event.target).filter(({ id }) => !self.locks.includes(id)),
        'also lock',
      ),
    // Both locks are one acquisition, which abilities answer once.
    do: ({ self, choice }) => [
      placeLock({ ship: self.id, target: choice }),
      timing('lockedOn', { ship: choice, by: self.id }),
    ],
  }),
});
