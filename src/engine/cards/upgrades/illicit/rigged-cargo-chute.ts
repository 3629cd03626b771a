import { dropped, layTokens, poseOfDropped } from '../../../play/index.js';
import { discarding, may, upgrade } from '../../vocabulary/index.js';

/** Our own drawing, at the real token's size. */
const CARGO = dropped('cargo', {
  obstacle: 'debris',
  depth: 32.5,
  outline: [
    [-14, -32.5],
    [-45.5, -14],
    [-40, 20],
    [-12, 32.5],
    [8, 24],
    [36, 30],
    [45.5, -6],
    [14, -32.5],
  ].map(([x = 0, y = 0]) => ({ x, y })),
});

export const riggedCargoChute = upgrade('riggedcargochute', {
  uses: [CARGO],
  action: may({
    cost: discarding(),
    do: ({ game, self }) => layTokens(game, self, CARGO, poseOfDropped(self, CARGO, '1-straight', 'rear')),
  }),
});
