import type { Context } from '../../../core/index.js';
import { obstaclesAround, rangeToPiece } from '../../../play/index.js';
import { may, receive, upgrade } from '../../vocabulary/index.js';

const obstaclesNearby = ({ game, self }: Context<unknown>): number =>
  obstaclesAround(game, self).filter((piece) => rangeToPiece(game, self, piece) === 1).length;

export const debrisGambit = upgrade('debrisgambit', {
  action: may({
    when: (context) => obstaclesNearby(context) > 0,
    do: (context) => receive(context.self, 'evade', Math.min(2, obstaclesNearby(context))),
  }),
});
