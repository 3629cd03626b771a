import { type Context, findPiece, isPinned, outlineOfPiece, type Piece, removePiece } from '../../../core/index.js';
import { measureOutlineInArc } from '../../../geometry/index.js';
import { caughtByBlastAt, obstaclesAround } from '../../../play/index.js';
import { discarding, may, rollDamageForEach, upgrade } from '../../vocabulary/index.js';

function obstaclesInSights({ game, self }: Context<unknown>): Piece[] {
  return obstaclesAround(game, self).filter(
    (piece) =>
      !isPinned(game, piece) && (measureOutlineInArc(self, 'front', outlineOfPiece(game, piece))?.range ?? 3) <= 2,
  );
}

export const seismicTorpedo = upgrade('seismictorpedo', {
  action: may({
    purpose: 'trade-off',
    choices: (context) => obstaclesInSights(context).map(({ id }) => ({ id, label: `destroy ${id}`, target: id })),
    cost: discarding(),
    do: (context) => {
      const piece = findPiece(context.game, context.choice);
      return piece && rollDamageForEach(context, caughtByBlastAt(context.game, piece));
    },
    later: {
      clear: ({ game, choice }) => {
        const piece = findPiece(game, choice);
        if (piece) removePiece(game, piece);
      },
    },
  }),
});
