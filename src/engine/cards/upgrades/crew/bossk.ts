import { isStressed } from '../../../core/index.js';
import { acquireLock } from '../../../play/index.js';
import { canLock, missed, must, receive, upgrade } from '../../vocabulary/index.js';

export const bosskCrew = upgrade('bossk', {
  afterAttacking: must({
    when: missed,
    do: ({ self }) => [!isStressed(self) && receive(self, 'stress'), receive(self, 'focus')],
    later: {
      lock: (context) =>
        canLock(context, context.self, context.defender) &&
        acquireLock({ ship: context.self.id, target: context.defender.id }),
    },
  }),
});
