import { hasToken } from '../../../core/index.js';
import { decloak } from '../../../play/index.js';
import { discardThis, freeAction, must, remove, roll, upgrade } from '../../vocabulary/index.js';

export const cloakingDevice = upgrade('cloakingdevice', {
  action: freeAction({ named: ['cloak'] }),
  endOfRound: must({
    when: ({ self }) => hasToken(self, 'cloak'),
    do: ({ self }) => roll(self),
    later: {
      fail: (context) =>
        context.rolled.includes('focus') && [
          discardThis(context),
          decloak({ ship: context.self.id }),
          remove(context.self, 'cloak'),
        ],
    },
  }),
});
