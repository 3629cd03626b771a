import {
  type Ability,
  type Choice,
  type Context,
  findPiece,
  type Flow,
  type Piece,
  type ShipEvent,
  type SideId,
} from '../../core/index.js';
import { rectangle } from '../../geometry/index.js';
import { isOn } from '../../play/index.js';
import type { PieceKind } from '../mission.js';
import { piecesOf } from './pieces.js';

export const SATELLITE: PieceKind = { kind: 'satellite', shape: 'satellite', outline: rectangle(15, 29) };

const pieceChoices = (pieces: readonly Piece[], verb: string): Choice[] =>
  pieces.map(({ id }) => ({ id, label: `${verb} ${id.replaceAll('-', ' ')}`, target: id }));

interface PieceAction<E> {
  id: string;
  label: string;
  /** The pieces that the ship could do it to. */
  on: (context: Context<E>) => Piece[];
  does: (context: Context<E>, piece: Piece) => Flow;
}

/** Something that a ship does to a piece of its choice: `<id>:<piece>`. */
export const onPiece = <E>({ id, label, on, does }: PieceAction<E>): Ability<E> => ({
  mode: 'may',
  id,
  quiet: true,
  choices: (context) => pieceChoices(on(context), label),
  do: (context) => {
    const piece = findPiece(context.game, context.choice);
    return piece && does(context, piece);
  },
});

/** In place of an attack: work on a satellite that the ship is on, or that an enemy which it is touching is on. */
export function atSatellite(side: SideId, action: Omit<PieceAction<ShipEvent>, 'on'>): Ability<ShipEvent> {
  return onPiece({
    ...action,
    on: ({ game, self }) => {
      if (self.side !== side) return [];
      const bases = [self, ...self.touching.map((id) => game.ship(id)).filter((other) => other.side !== side)];
      const reached = piecesOf(game, SATELLITE).filter((piece) => bases.some((ship) => isOn(game, ship, piece)));
      return game.holds('wastesAttack', self) ? [] : reached;
    },
  });
}
