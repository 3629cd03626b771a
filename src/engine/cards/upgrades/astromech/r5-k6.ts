import { effect } from '../../../core/index.js';
import { acquireLock } from '../../../play/index.js';
import { canLock, must, roll, upgrade } from '../../vocabulary/index.js';

const lockHeldBack = effect('cannot-spend-own-lock', {
  cannotSpend: ({ event, effect: { data } }) => event.token === 'target-lock' && event.target === data,
});

export const r5k6 = upgrade('r5k6', {
  uses: [lockHeldBack],
  lockRemoved: must({
    when: ({ event }) => event.spent,
    do: ({ self }) => roll(self, 'defense'),
    later: {
      reacquire: (context) => {
        const { game, self, source, event, rolled } = context;
        if (!rolled.includes('evade') || !canLock(context, self, game.ship(event.target))) return null;
        return [
          game.attack && lockHeldBack({ source, target: self.id, until: 'attack', data: event.target }),
          acquireLock({ ship: self.id, target: event.target }),
        ];
      },
    },
  }),
});
