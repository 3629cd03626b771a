import {
  distanceBetween,
  type Edge,
  edgesCrossed,
  gapBetween,
  type Millimetres,
  outlineOf,
  type Point,
  type Pose,
  RANGE_BAND,
  reachOf,
  shifted,
} from '../../geometry/index.js';
import type { Region, Spacing } from '../../play/index.js';
import type { GameView, PieceView, ShipView } from '../../view/types.js';
import {
  type Bounds,
  type Errand,
  type Hazard,
  answersTo,
  type Leg,
  type Placing,
  type Preference,
  type Prize,
  type Who,
} from '../hints.js';

/** A ship or piece on the table. */
export interface Thing {
  id: string;
  pose: Pose;
  outline: Point[];
}

export const shipsSeen = ({ ships }: GameView, who: Who): (ShipView & Thing)[] =>
  ships.filter((ship): ship is ShipView & Thing => ship.pose !== null && answersTo(ship, who));

export const piecesSeen = ({ pieces }: GameView, kind: string): PieceView[] =>
  pieces.filter((piece) => piece.kind === kind);

export const obstaclesSeen = ({ pieces }: GameView): PieceView[] => pieces.filter(({ obstacle }) => obstacle);

export const nearestTo = <T extends { pose: Pose }>(point: Point, things: readonly T[]): T | undefined =>
  things.toSorted((a, b) => distanceBetween(point, a.pose) - distanceBetween(point, b.pose))[0];

export const middleOf = ({ area }: Pick<GameView, 'area'>): Point => ({ x: area.width / 2, y: area.height / 2 });

export const prize = (things: readonly { id: string }[], times: number): Prize => ({
  type: 'prize',
  ids: things.map(({ id }) => id),
  times,
});

export const prefer = (
  option: string,
  worth: number | Preference['worth'],
  input?: Preference['input'],
): Preference => ({
  type: 'preference',
  option,
  worth: typeof worth === 'number' ? () => worth : worth,
  input,
});

export const keepWithin = (who: Who, region: Region): Bounds => ({ type: 'bounds', who, region });

export const shun = (who: Who, pieces: PieceView[], range: number, cost: number): Hazard => ({
  type: 'hazard',
  who,
  pieces,
  within: range * RANGE_BAND,
  cost,
});

/** Fly off the table by one of these edges. */
export function runFor({ area }: GameView, who: Who, exits: Edge[], urgency = 4): Errand {
  const beyond = ({ x, y }: Pose, edge: Edge): Point =>
    ({ left: { x: 0, y }, right: { x: area.width, y }, bottom: { x, y: 0 }, top: { x, y: area.height } })[edge];
  return {
    type: 'errand',
    who,
    urgency,
    exits,
    aim: (from) =>
      exits
        .map((edge) => beyond(from, edge))
        .reduce((best, next) => (distanceBetween(from, next) < distanceBetween(from, best) ? next : best)),
    isDone: (leg) => edgesCrossed(leg, area).some((edge) => exits.includes(edge)),
  };
}

interface Visit extends Partial<Pick<Errand, 'urgency' | 'toAct' | 'over'>> {
  /** How near is near enough; on it unless stated. */
  within?: Millimetres;
  /** How far the places will have flown straight on, so many rounds from now. */
  drift?: (ahead: number) => Millimetres;
  only?: (leg: Leg) => boolean;
}

/** End a move on or near any one of these things. */
export function visit(who: Who, things: readonly Thing[], spec: Visit = {}): Errand | undefined {
  const { within = 0, drift, only, urgency = 2, ...rest } = spec;
  if (things.length === 0) return undefined;
  const rounds: (Thing & { reach: Millimetres })[][] = [];
  const placesIn = (ahead: number): (typeof rounds)[number] =>
    (rounds[ahead] ??= things.map(({ id, pose, outline }) => {
      const moved = shifted(pose, 0, drift?.(ahead) ?? 0);
      return {
        id,
        pose: moved,
        outline: outline.map(({ x, y }) => ({ x: x + moved.x - pose.x, y: y + moved.y - pose.y })),
        reach: Math.max(...outline.map((corner) => distanceBetween(pose, corner))),
      };
    }));
  return {
    type: 'errand',
    who,
    urgency,
    ...rest,
    aim: (from, ahead) => nearestTo(from, placesIn(ahead))?.pose ?? from,
    isDone: (leg) =>
      (only?.(leg) ?? true) &&
      placesIn(leg.ahead).some(({ pose, outline, reach }) => {
        const distance = distanceBetween(pose, leg.pose);
        if (distance <= within) return true;
        return distance <= within + reach + reachOf(leg) && gapBetween(outlineOf(leg), outline) <= within;
      }),
  };
}

/** How far a token ship goes on a straight 2. */
const TOKEN_STRIDE: Millimetres = 135;

/** Keep at Range 1 of a token ship that moves before all others. */
export function escort(view: GameView, who: Who, ward: string, urgency: number): Errand | undefined {
  const drift = (ahead: number): Millimetres => TOKEN_STRIDE * (ahead + Number(view.phase !== 'activation'));
  return visit(who, shipsSeen(view, ward), { within: RANGE_BAND, drift, urgency, toAct: true });
}

type Where = Omit<Placing, 'type' | 'applies'>;

/** A token ship has rules of its own, so it is meant only when `who` is its type. */
export const placeShips = (who: Who, where: Where): Placing => ({
  type: 'placing',
  applies: (_, ship) => ship !== undefined && (ship.pilot === null ? who === ship.ship : answersTo(ship, who)),
  ...where,
});

/** Pieces whose kind, or for obstacles whose XWS id, has this in it. */
export const placePieces = (name: string, where: Where): Placing => ({
  type: 'placing',
  applies: ({ id }, ship) => ship === undefined && id.includes(name),
  ...where,
});

/** Beyond this range of each of these things. */
export const apartFrom = (things: readonly Thing[], range: number): Spacing => ({
  from: things.map(({ id, outline }) => ({ id, name: id, outline })),
  gap: range * RANGE_BAND,
});

/** Strew obstacles about the middle of the table, beyond this range of each other. */
export const strewObstacles = (view: GameView, apart: number, ...spacing: Spacing[]): Placing[] =>
  ['asteroid', 'debris'].map((name) =>
    placePieces(name, {
      near: middleOf(view),
      spread: view.area.width / 3,
      spacing: [apartFrom(obstaclesSeen(view), apart), ...spacing],
    }),
  );
