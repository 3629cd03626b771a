import { bombsInPlay, canInteract, rangeToPiece } from '../../../play/index.js';
import { all, attacking, pilot, plus, type Predicate } from '../../vocabulary/index.js';

const defenderNearBomb: Predicate = ({ game, defender }) =>
  bombsInPlay(game).some((piece) => canInteract(game, defender, piece) && rangeToPiece(game, defender, piece) === 1);

export const cobaltLeader = pilot('cobaltleader', {
  anyShip: { defenseDice: plus(-1, all(attacking, defenderNearBomb)) },
});
