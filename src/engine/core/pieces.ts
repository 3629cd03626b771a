import { obstacle } from '../catalog/index.js';
import { boundsOf, copyPose, type Outline, type Pose, toTable } from '../geometry/index.js';
import { copyPiece } from './copy.js';
import type { Game } from './game.js';
import { removeFrom } from './json.js';
import type { Ground } from './pose-cache.js';
import type { Piece } from './state.js';

/** A piece stores only the name of its outline about the origin. Obstacles go by their XWS ids. */
export const findShape = ({ rulebook }: Game, name: string): Outline | undefined =>
  rulebook.find('shape', name) ?? obstacle.find(name)?.outline;

export const shapeOf = (game: Game, { shape }: Pick<Piece, 'shape'>): Outline =>
  typeof shape === 'string' ? (findShape(game, shape) ?? obstacle(shape).outline) : shape;

/** No part of the piece is farther than this from its centre. */
export const reachOfPiece = (game: Game, piece: Piece): number =>
  Math.sqrt(shapeOf(game, piece).reduce((far, { x, y }) => Math.max(far, x * x + y * y), 0));

export const groundOf = (id: string, outline: Outline): Ground => ({ id, outline, bounds: boundsOf(outline) });

export function groundOfPiece(game: Game, piece: Piece): Ground {
  const { grounds } = game.measurements;
  return grounds.get(piece) ?? grounds.set(piece, groundOf(piece.id, toTable(piece.pose, shapeOf(game, piece))));
}

export const outlineOfPiece = (game: Game, piece: Piece): Outline => groundOfPiece(game, piece).outline;

export const outlinesOfPieces = (game: Game, pieces: readonly Piece[]): Outline[] =>
  pieces.map((piece) => outlineOfPiece(game, piece));

export const findPiece = ({ state }: Game, id: string): Piece | undefined =>
  state.pieces.find((piece) => piece.id === id);

/** Pieces are numbered by kind, and a number is never used twice. */
function newPieceId(game: Game, kind: string): string {
  const { pieces } = game.state.counters;
  const id = `${kind}-${(pieces[kind] = (pieces[kind] ?? 0) + 1)}`;
  return findPiece(game, id) ? newPieceId(game, kind) : id;
}

export function addPiece(game: Game, { pose, ...rest }: Omit<Piece, 'id'>, id?: string): Piece {
  const piece = copyPiece({ id: id ?? newPieceId(game, rest.kind), ...rest, pose: copyPose(pose) });
  game.state.pieces.push(piece);
  game.emit('piece-placed', { piece: piece.id, kind: piece.kind, pose });
  return piece;
}

export function movePiece(game: Game, piece: Piece, to: Pose): void {
  game.emit('piece-moved', { piece: piece.id, from: piece.pose, to });
  piece.pose = copyPose(to);
}

/** Whether a mission needs the piece where it is, so that no card may move or remove it. */
export const isPinned = ({ state }: Game, { id, token }: Piece): boolean =>
  token !== undefined || state.ships.some((ship) => ship.id === id && ship.status === 'in-play');

export function removePiece(game: Game, piece: Piece): void {
  if (removeFrom(game.state.pieces, piece)) game.emit('piece-removed', { piece: piece.id, kind: piece.kind });
}
