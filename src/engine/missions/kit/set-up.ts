import { obstacle } from '../../catalog/index.js';
import {
  addPiece,
  AGAIN,
  type Flow,
  type Game,
  offer,
  type Offer,
  type Piece,
  removeFrom,
  shapeOf,
  type Ship,
  type SideId,
  wording,
} from '../../core/index.js';
import { type Outline, type Pose, RANGE_BAND } from '../../geometry/index.js';
import {
  askToPlace,
  nextInOrder,
  pieceOffer,
  piecesAsNeighbours,
  roomToLeave,
  type Siting,
  type Spacing,
} from '../../play/index.js';
import type { PieceKind, Task } from '../mission.js';
import { setMark } from './marks.js';
import { blank, fortify, piecesOf } from './pieces.js';
import { askSide } from './script.js';
import { flyingFor, inReserve, markedShips } from './ships.js';

/** Something that is fixed, or depends on the table. */
export type Lazy<T, A extends unknown[] = []> = T | ((game: Game, ...args: A) => T);

export const valueOf = <T, A extends unknown[]>(lazy: Lazy<T, A>, game: Game, ...args: A): T =>
  typeof lazy === 'function' ? (lazy as (game: Game, ...args: A) => T)(game, ...args) : lazy;

/** Beyond this range of each of these pieces. At 0, merely not on them. */
export const clearOf = (game: Game, pieces: readonly Piece[], range: number): Spacing => ({
  from: piecesAsNeighbours(game, pieces),
  gap: range * RANGE_BAND,
});

export const obstaclesIn = ({ state }: Game): Piece[] => state.pieces.filter((piece) => piece.obstacle);

const spaced = (siting: Siting, ...more: Spacing[]): Siting => ({
  ...siting,
  spacing: [...(siting.spacing ?? []), ...more],
});

/** A player cannot have spacing waived by leaving no room for their own pieces, of which `count` are still to be placed. */
export function leavingRoom(
  siting: Siting,
  shape: Outline,
  apart: number,
  count: number,
  offersAt: (siting: Siting) => Offer[],
): Offer[] {
  const leave = apart > 0 ? roomToLeave({ ...siting, shape, gap: apart * RANGE_BAND }, count) : undefined;
  const offers = leave ? offersAt({ ...siting, leave }) : [];
  return offers.length > 0 ? offers : offersAt(siting);
}

export function smallestOf(shapes: readonly string[]): Outline {
  const [smallest] = shapes.map((shape) => obstacle(shape)).sort((a, b) => a.width * a.height - b.width * b.height);
  return smallest?.outline ?? [];
}

interface Obstacles {
  /** XWS ids to choose from. */
  pool: Lazy<string[]>;
  /** What they are to the mission, when they are more than obstacles. */
  as?: PieceKind;
  /** All of the pool unless stated. */
  count?: number;
  /** The sides that take turns; all, in initiative order, unless stated. */
  by?: SideId[];
  /** How many a side places in one turn; one unless stated. */
  inTurn?: number;
  site: Lazy<Siting>;
  /** Each goes beyond this range of the others. */
  apart: number;
}

export const placeObstacles =
  ({ pool, as, count, by, inTurn = 1, site, apart }: Obstacles): Task =>
  (game) => {
    const all = valueOf(pool, game);
    const left = [...all];
    const placed = obstaclesIn(game).filter(({ shape }) => typeof shape === 'string' && removeFrom(left, shape));
    const due = (count ?? all.length) - placed.length;
    if (due <= 0) return null;
    const order = by ?? game.sideOrder;
    const siting = spaced(valueOf(site, game), clearOf(game, placed, apart));
    const offersAt = (where: Siting): Offer[] =>
      [...new Set(left)].flatMap((shape) => {
        const piece = blank({ kind: obstacle(shape).kind, obstacle: obstacle(shape).kind, ...as, shape });
        return (
          pieceOffer(game, piece, where, (pose) => {
            addPiece(game, { ...piece, pose });
            return AGAIN;
          }) ?? []
        );
      });
    const offers = order.length === 1 ? leavingRoom(siting, smallestOf(left), apart, due, offersAt) : offersAt(siting);
    return askSide(
      game,
      order[Math.floor(placed.length / inTurn) % order.length] ?? '',
      wording('place-obstacle', 'Place an obstacle'),
      offers,
      'place',
    );
  };

interface Tokens {
  count: Lazy<number>;
  by: SideId;
  /** Given how many are already down. */
  site: Lazy<Siting, [placed: number]>;
  apart: number;
}

export const placeTokens =
  (kind: PieceKind, { count, by, site, apart }: Tokens): Task =>
  (game) => {
    const placed = piecesOf(game, kind);
    const due = valueOf(count, game) - placed.length;
    if (due <= 0) return null;
    const place = (pose: Pose): Flow => {
      fortify(game, addPiece(game, { ...blank(kind), pose }), kind);
      return AGAIN;
    };
    const siting = spaced(valueOf(site, game, placed.length), clearOf(game, placed, apart));
    const offers = leavingRoom(siting, shapeOf(game, kind), apart, due, (where) =>
      [pieceOffer(game, blank(kind), where, place) ?? []].flat(),
    );
    return askSide(
      game,
      by,
      wording('place-piece', `Place a ${kind.kind.replaceAll('-', ' ')}`, { kind: kind.kind }),
      offers,
      'place',
    );
  };

interface Deployment {
  /** Those of the side's reserve to place now; all unless stated. */
  only?: (ship: Ship, game: Game) => boolean;
  placed?: (ship: Ship) => Flow;
}

/** A side places its ships, in any order. One that finds no room waits in reserve. */
export const deploy =
  (side: SideId, site: Lazy<Siting, [ship: Ship]>, { only, placed }: Deployment = {}): Task =>
  (game) =>
    askToPlace(
      game,
      inReserve(game, side).filter((ship) => only?.(ship, game) ?? true),
      (ship) => valueOf(site, game, ship),
      (ship) => [placed?.(ship), AGAIN],
    );

/** All sides place their ships in ascending pilot skill, as in the standard game. */
export const deployBySkill =
  (sites: Record<SideId, Siting>, only: (ship: Ship) => boolean = () => true): Task =>
  (game) => {
    const next = nextInOrder(
      game,
      game.sideOrder.flatMap((side) => inReserve(game, side).filter(only)),
      'lowest',
    );
    return askToPlace(
      game,
      next,
      ({ side }) => sites[side] ?? { zone: [] },
      () => AGAIN,
    );
  };

interface Marking {
  by: SideId;
  prompt: string;
  /** The side whose ships are chosen from; its own unless stated. */
  of?: SideId;
  count?: number;
}

/** A side picks ships on the table, one at a time, to carry a mark. */
export const markShips =
  (mark: string, { by, prompt, of = by, count = 1 }: Marking): Task =>
  (game) => {
    const marked = markedShips(game, mark);
    if (marked.length >= count) return null;
    const offers = flyingFor(game, of)
      .filter((ship) => !marked.includes(ship))
      .map((ship) =>
        offer(
          ship.id,
          ship.name,
          () => {
            setMark(game, ship, mark, 1);
            return AGAIN;
          },
          { target: ship.id },
        ),
      );
    return askSide(game, by, wording('mark-ship', prompt, { mark }), offers);
  };
