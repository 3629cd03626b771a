import { findPiece } from '../../../core/index.js';
import { shipChoices, shipsAtRange1Of } from '../../../play/index.js';
import { friendlyBomb, must, suffer, upgrade } from '../../vocabulary/index.js';

export const sabineWrenCrew = upgrade('sabinewren', {
  beforeBombRemoved: must({
    limit: 'round',
    when: friendlyBomb,
    choices: ({ game, self, event }) => {
      const piece = findPiece(game, event.piece);
      return shipChoices(piece ? shipsAtRange1Of(game, piece).filter(({ side }) => side !== self.side) : []);
    },
    do: (context) => suffer(context, context.target),
  }),
});
