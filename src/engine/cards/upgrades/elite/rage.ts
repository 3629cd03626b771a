import { effect } from '../../../core/index.js';
import { may, onSelf, receive, reroll, upgrade } from '../../vocabulary/index.js';

const raging = effect('raging', { modifyAttack: reroll({ count: 3 }) });

export const rage = upgrade('rage', {
  uses: [raging],
  action: may({
    purpose: 'improve-attack',
    prices: ['stress'],
    do: ({ self }) => [receive(self, 'focus'), receive(self, 'stress', 2)],
    later: { rage: onSelf(raging, 'round') },
  }),
});
