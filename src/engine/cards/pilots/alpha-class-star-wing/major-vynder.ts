import { hasToken } from '../../../core/index.js';
import { pilot, plus } from '../../vocabulary/index.js';

export const majorVynder = pilot('majorvynder', {
  defenseDice: plus(1, ({ self }) => hasToken(self, 'weapons-disabled')),
});
