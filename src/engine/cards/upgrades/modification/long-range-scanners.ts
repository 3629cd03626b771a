import { rangeBetween } from '../../../play/index.js';
import { upgrade } from '../../vocabulary/index.js';

export const longRangeScanners = upgrade('longrangescanners', {
  locksFromAfar: () => true,
  cannotLock: ({ self, event }) => rangeBetween(self, event.target) <= 2,
});
