import {
  addPiece,
  type Context,
  copyJson,
  findPiece,
  type Flow,
  type Game,
  isInPlay,
  movePiece,
  type Piece,
  reachOfPiece,
  removePiece,
  shapeOf,
  type Ship,
} from '../../core/index.js';
import {
  type Edge,
  edgesCrossed,
  type Footprint,
  type ManeuverId,
  maneuverOf,
  type Pose,
  poseAfter,
} from '../../geometry/index.js';
import {
  addShip,
  checkDestroyed,
  giveDamageCard,
  leaveTable,
  removeDestroyed,
  takeDamageCard,
} from '../../play/index.js';
import type { PieceKind, SpecialRule } from '../mission.js';
import { always } from './script.js';
import { isOfType } from './ships.js';

export const piecesOf = ({ state }: Game, { kind }: Pick<PieceKind, 'kind'>): Piece[] =>
  state.pieces.filter((piece) => piece.kind === kind);

/** A new piece of a kind, less its id and pose. */
export const blank = ({ kind, shape, obstacle, side, level }: PieceKind): Omit<Piece, 'id' | 'pose'> => ({
  kind,
  shape: copyJson(shape),
  ...(obstacle && { obstacle }),
  ...(side && { side }),
  ...(level && { level }),
});

/** Gives a piece its hull and agility, if its kind has any. A hull has a side, even if its piece has none. */
export function fortify(game: Game, piece: Piece, { stats }: PieceKind): undefined {
  const side = piece.side ?? game.state.sides[0]?.id;
  if (!stats || !side) return;
  const size = 2 * reachOfPiece(game, piece);
  const fixture = addShip(game, {
    id: piece.id,
    name: piece.id.replaceAll('-', ' '),
    side,
    fixture: true,
    card: {
      type: piece.kind,
      attack: null,
      shields: 0,
      dial: [],
      ...(typeof stats === 'function' ? stats(game) : stats),
    },
    ...(piece.level && { level: piece.level }),
    footprint: { width: size, length: size, shape: shapeOf(game, piece).map((point) => ({ ...point })) },
  });
  game.alter(fixture, { status: 'in-play', pose: { ...piece.pose } });
}

/** Lays out the pieces that are always there, unless one of the kind already is. */
export function placeFixedPieces(game: Game, kinds: readonly PieceKind[]): undefined {
  for (const kind of kinds) {
    const { fixedAt = [] } = kind;
    const id = Array.isArray(fixedAt) ? undefined : kind.kind;
    for (const pose of piecesOf(game, kind).length === 0 ? [fixedAt].flat() : [])
      fortify(game, addPiece(game, { ...blank(kind), pose }, id), kind);
  }
}

export const fixtureOf = ({ state }: Game, { id }: Piece): Ship | undefined =>
  state.ships.find((ship) => ship.id === id && isInPlay(ship));

/** Takes a piece's hull away, with the locks on it, and leaves the piece. */
export function unfortify(game: Game, piece: Piece): void {
  const fixture = fixtureOf(game, piece);
  if (fixture) leaveTable(game, fixture, 'destroyed');
}

interface Attackable {
  text: string;
  /** The kind of piece that it is about; all unless stated. */
  kind?: string;
  /** The counters that a point of damage puts on it: unless stated, one if it comes from an attack. */
  counters?: (context: Context<{ critical: boolean; cause: string; by?: string }>) => number;
  /** What becomes of the piece; unless stated, it is removed. */
  destroyed?: (game: Game, piece: Piece) => Flow;
}

/** The rule for pieces that have a hull. Damage puts counters on them, and tokens and cards mean nothing to them. */
export function attackable({
  text,
  kind,
  counters = ({ event }) => Number(event.cause === 'attack'),
  destroyed,
}: Attackable): SpecialRule {
  const isFixture = ({ self }: Context<unknown>): boolean =>
    self.fixture === true && (kind === undefined || isOfType(self, kind));
  const harm = (game: Game, fixture: Ship, count: number, critical: boolean): Flow => {
    for (let counter = 0; counter < count; counter++) {
      giveDamageCard(game, fixture, { uid: game.nextUid(), card: null, faceUp: false, round: game.state.round });
      game.emit('damage-suffered', {
        ship: fixture.id,
        critical,
        shield: false,
        cause: game.attack ? 'attack' : 'card',
        by: game.attack?.attacker,
      });
    }
    return count > 0 && [checkDestroyed({ ship: fixture.id, by: game.attack?.attacker }), removeDestroyed({})];
  };
  return {
    text,
    hooks: {
      wouldGainToken: always(({ event }) => void (event.prevented = true), isFixture),
      wouldSufferDamage: always((context) => {
        context.event.prevented = true;
        return harm(context.game, context.self, counters(context), context.event.critical);
      }, isFixture),
      drawingDamageCard: always(({ game, self, event, source }) => {
        const critical = putCardBack(game, self, event.uid);
        return harm(game, self, counters(game.context(source, { ...event, critical }, self)), critical);
      }, isFixture),
      shipRemoved: always(({ game, self }) => {
        const piece = findPiece(game, self.id);
        if (piece && !destroyed) removePiece(game, piece);
        return piece && destroyed?.(game, piece);
      }, isFixture),
    },
  };
}

/** Returns a card that was being dealt to the top of its deck, unseen. Says whether it was to be dealt face up. */
export function putCardBack(game: Game, ship: Ship, uid: number): boolean {
  const damage = ship.damage.find((card) => card.uid === uid);
  if (damage) takeDamageCard(game, ship, damage);
  if (damage?.card) game.side(ship.side).drawPile.push(damage.card);
  return damage?.faceUp ?? false;
}

export const poseOfPieceAfter = ({ pose }: Piece, footprint: Footprint, maneuver: ManeuverId): Pose =>
  poseAfter({ base: 'small', footprint, pose }, maneuverOf(maneuver));

/** Flies a token that passes through everything. Returns the edges that it has crossed; over any, it is removed. */
export function flyPiece(game: Game, piece: Piece, footprint: Footprint, maneuver: ManeuverId): Edge[] {
  movePiece(game, piece, poseOfPieceAfter(piece, footprint, maneuver));
  const edges = edgesCrossed({ base: 'small', footprint, pose: piece.pose }, game.state.area);
  if (edges.length > 0) removePiece(game, piece);
  return edges;
}
