import { effect } from '../../../core/index.js';
import { obstaclesFor, withoutObstacles } from '../../../play/index.js';
import { discarding, may, onSelf, upgrade } from '../../vocabulary/index.js';

const obstaclesIgnored = effect('ignores-obstacles', {
  ignoresObstacles: () => true,
  obstructions: (all, { game }) => withoutObstacles(game, all),
});

export const r5x3 = upgrade('r5x3', {
  uses: [obstaclesIgnored],
  beforeReveal: may({
    purpose: 'trade-off',
    when: ({ game, self }) => obstaclesFor(game, self).length > 0,
    cost: discarding(),
    do: onSelf(obstaclesIgnored, 'round'),
  }),
});
