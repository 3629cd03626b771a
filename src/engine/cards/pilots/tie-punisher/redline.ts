import { acquireLock } from '../../../play/index.js';
import { may, pilot } from '../../vocabulary/index.js';

export const redline = pilot('redline', {
  maxLocks: (most, { self, event }) => (self.locks.every((id) => id === event.target) ? Math.max(most, 2) : most),
  lockAcquired: may({
    when: ({ self, event }) => self.locks.filter((id) => id === event.target).length === 1,
    do: ({ event: { ship, target } }) => acquireLock({ ship, target, second: true }),
  }),
});
