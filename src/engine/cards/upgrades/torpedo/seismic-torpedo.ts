import { type Context, findPiece, isPinned, outlineOfPiece, type Piece, removePiece } from '../../../core/index.js';
import { measureOutlineInArc } from '../../../geometry/index.js';
import { caughtByBlastAt, obstaclesAround, rollForDamage } from '../../../play/index.js';
import { discarding, may, upgrade } from '../../vocabulary/index.js';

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
    do: ({ game, self, choice }) => {
      const piece = findPiece(game, choice);
      return (piece ? caughtByBlastAt(game, piece) : []).map(({ id }) =>
        rollForDamage({ ship: id, dice: 1, counted: ['hit', 'crit'], cause: 'card', by: self.id }),
      );
    },
    later: {
      clear: ({ game, choice }) => {
        const piece = findPiece(game, choice);
        if (piece) removePiece(game, piece);
      },
    },
  }),
});
