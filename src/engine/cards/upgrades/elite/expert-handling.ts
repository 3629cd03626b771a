import { actionBarOf } from '../../../play/index.js';
import { freeAction, receive, removeEnemyLock, upgrade } from '../../vocabulary/index.js';

export const expertHandling = upgrade('experthandling', {
  action: freeAction(
    { named: ['barrel-roll'] },
    {
      later: {
        stress: ({ game, self }) => !actionBarOf(game, self).includes('barrel-roll') && receive(self, 'stress'),
        'shake-off': removeEnemyLock,
      },
    },
  ),
});
