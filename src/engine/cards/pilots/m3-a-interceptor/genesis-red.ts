import { type Call, Context, tokensOn } from '../../../core/index.js';
import type { LockEvent } from '../../../play/index.js';
import { must, pilot, receive } from '../../vocabulary/index.js';

const tokensToMatch = ({ game, self, event }: Context<LockEvent>): Call[] =>
  (['focus', 'evade'] as const).flatMap((token) => {
    const lacking = tokensOn(game.ship(event.target), token) - tokensOn(self, token);
    return lacking > 0 ? receive(self, token, lacking) : [];
  });

export const genesisRed = pilot('genesisred', {
  lockAcquired: must({ when: (context) => tokensToMatch(context).length > 0, do: tokensToMatch }),
});
