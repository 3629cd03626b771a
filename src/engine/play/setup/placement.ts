import { obstacle, upgradeCard } from '../../catalog/index.js';
import {
  type Flow,
  type Game,
  type Offer,
  outlineOfPiece,
  type Piece,
  shapeOf,
  type Ship,
  type ShipEvent,
  timing,
} from '../../core/index.js';
import {
  basesOverlap,
  type BoundingBox,
  boundsMeet,
  boundsOf,
  copyPose,
  distanceBetween,
  edgesCrossed,
  footprintOf,
  forDrawing,
  gapBetween,
  intersects,
  type Millimetres,
  movedTo,
  type Outline,
  outlineOf,
  overlapsOutline,
  type Pose,
  RANGE_BAND,
  rectangle,
  tidyPose,
  TOLERANCE,
  toTable,
} from '../../geometry/index.js';
import { obstaclesAround, shipsAround, shipsInPlay } from '../table.js';
import { chooseFace } from '../upgrades.js';
import { spotsIn } from './spots.js';
import { AWAY_FROM, holds, outlineOfRegion, type Region, type Zone } from './zones.js';

declare module '../../core/hooks.js' {
  interface Timings {
    shipPlaced: ShipEvent;
  }
}

/** Says why a pose will not do, if it will not. */
export type PlacementRule = (outline: Outline, pose: Pose) => string | null;

interface Placement {
  /** About the origin. */
  shape: Outline;
  zone: Zone;
  /** Sets of rules, strictest first. The first that leaves any room applies. */
  rules: PlacementRule[][];
  /** Where the centre is sure to break every set. */
  taken?: BoundingBox[];
  headingIn: (region: Region) => number;
  /** For a base too long for an edge band: how far its centre is from the edge when it backs on to it. */
  standOff?: Millimetres;
}

/** Just enough to keep a base's guides on the table. */
const GUIDE_CLEARANCE: Millimetres = 2.8;

function firstObjection(rules: PlacementRule[], shape: Outline, pose: Pose): string | null {
  const outline = toTable(pose, shape);
  for (const rule of rules) {
    const objection = rule(outline, pose);
    if (objection) return objection;
  }
  return null;
}

/** A legal pose, and the first set of rules that leaves one. */
interface Room {
  tier: number;
  pose: Pose;
}

/** Searches that were made for one question, by all that they depend on. Ships of one size mostly share theirs. */
export type Searches = Map<string, Room | null>;

function findRoom({ shape, zone, rules: tiers, taken = [], headingIn, standOff }: Placement): Room | null {
  for (const [tier, rules] of tiers.entries()) {
    for (const region of zone) {
      for (const [x, y] of spotsIn(region, taken, standOff)) {
        const pose = tidyPose({ x, y, heading: headingIn(region) }, 10);
        if (!firstObjection(rules, shape, pose)) return { tier, pose };
      }
    }
  }
  return null;
}

/** An option that takes a pose, with a legal one as its default; null when there is no room at all. */
function placementOffer(
  id: string,
  label: string,
  placement: Placement,
  take: (pose: Pose) => Flow,
  room = findRoom(placement),
): Offer | null {
  if (!room) return null;
  const { shape, zone, rules } = placement;
  const input = {
    type: 'pose' as const,
    zone: zone.map((part) => forDrawing(outlineOfRegion(part))),
    shape: forDrawing(shape),
    default: copyPose(room.pose),
  };
  return {
    option: { id, label, input },
    objection: (given) => firstObjection(rules[room.tier] ?? [], shape, given as Pose),
    take: (given) => take(given as Pose),
  };
}

const inZone =
  (zone: Zone, mayOverhang: boolean): PlacementRule =>
  (outline) =>
    zone.some((region) => holds(region, outline, mayOverhang)) ? null : 'It must lie wholly within its zone';

/** Keeps a piece more than `gap` from others. */
export interface Spacing {
  from: readonly { name: string; outline: Outline }[];
  gap: Millimetres;
}

export const piecesAsNeighbours = (game: Game, pieces: readonly Piece[]): Spacing['from'] =>
  pieces.map((piece) => ({ name: piece.id, outline: outlineOfPiece(game, piece) }));

export const shipsAsNeighbours = (ships: readonly Ship[]): Spacing['from'] =>
  ships.map((ship) => ({ name: ship.name, outline: outlineOf(ship) }));

/** Most pairs are plainly near or plainly far, which spares measuring them. */
function isWithin(a: Outline, b: Outline, gap: Millimetres): boolean {
  const [first, other] = [a[0], b[0]];
  if (!first || !other) return false;
  if (distanceBetween(first, other) <= gap) return true;
  return boundsMeet(boundsOf(a), boundsOf(b), gap + 1) && gapBetween(a, b) <= gap + TOLERANCE;
}

const spacedBy =
  ({ from, gap }: Spacing): PlacementRule =>
  (outline) => {
    const near = from.find((other) =>
      gap > 0 ? isWithin(outline, other.outline, gap) : intersects(outline, other.outline),
    );
    if (!near) return null;
    return gap > 0 ? `It must be beyond Range ${gap / RANGE_BAND} of ${near.name}` : `It would overlap ${near.name}`;
  };

/** When the table is too crowded, spacing shrinks a band at a time until there is room. */
function shrinking(spacings: readonly Spacing[]): PlacementRule[][] {
  const bands = Math.ceil(Math.max(0, ...spacings.map(({ gap }) => gap)) / RANGE_BAND);
  return Array.from({ length: bands + 1 }, (_, less) =>
    spacings.map(({ from, gap }) => spacedBy({ from, gap: Math.max(0, gap - less * RANGE_BAND) })),
  );
}

export interface Siting {
  zone: Zone;
  spacing?: Spacing[];
  rules?: PlacementRule[];
  /** The one heading allowed. */
  facing?: number;
  /** An obstacle may go on ships. */
  overShips?: boolean;
}

const facingRule =
  (facing: number | undefined): PlacementRule =>
  (_, { heading }) =>
    facing === undefined || Math.abs(heading - facing) < TOLERANCE ? null : `Its heading must be ${facing}`;

/** Offers to put a piece somewhere: one that is on the table already, by its id, or a new one. An obstacle cannot go on a ship. */
export function pieceOffer(
  game: Game,
  piece: Omit<Piece, 'id' | 'pose'> & { id?: string },
  siting: Siting,
  take: (pose: Pose) => Flow,
): Offer | null {
  const { zone, spacing = [], rules = [], facing } = siting;
  const ships =
    piece.obstacle && !siting.overShips ? shipsInPlay(game).filter(({ level }) => level === piece.level) : [];
  const clearOfShips = spacedBy({ from: shipsAsNeighbours(ships), gap: 0 });
  const always = [inZone(zone, false), facingRule(facing), clearOfShips, ...rules];
  const placement = {
    shape: shapeOf(game, piece),
    zone,
    rules: shrinking(spacing).map((tier) => [...always, ...tier]),
    headingIn: () => facing ?? 0,
  };
  const name = piece.id ?? (typeof piece.shape === 'string' ? piece.shape : piece.kind);
  const drawn = obstacle.find(name);
  const which = drawn ? `${drawn.width} by ${drawn.height} mm` : name;
  return placementOffer(
    `place:${name}`,
    `Place ${piece.kind}${name === piece.kind ? '' : ` (${which})`}`,
    placement,
    take,
  );
}

/** Puts a ship on the table from wherever it was, and settles the sides of its dual cards. */
export function enterPlay(game: Game, ship: Ship, pose: Pose): Flow {
  game.alter(ship, { status: 'in-play', pose: copyPose(pose) });
  game.emit('ship-placed', { ship: ship.id, pose });
  const undecided = ship.upgrades.filter(({ xws, face }) => !face && upgradeCard(xws).faces.length > 0);
  return [undecided.map(({ uid }) => chooseFace({ ship: ship.id, uid })), timing('shipPlaced', { ship: ship.id })];
}

/** Half the side of an upright square that lies within a ship's base. */
function innerReach(ship: Ship, isUpright: boolean): Millimetres {
  const { width, length, shape } = footprintOf(ship);
  return shape ? 0 : Math.min(width, length) / (isUpright ? 2 : 2 * Math.SQRT2);
}

/** Where the ship's centre would put it more than a millimetre into another. */
function takenBy(others: readonly Ship[], ship: Ship, facing = 0): BoundingBox[] {
  return others.map((other) => {
    const { x, y, heading } = other.pose;
    const reach = innerReach(ship, facing % 90 === 0) + innerReach(other, heading % 90 === 0) - 1;
    return { left: x - reach, right: x + reach, bottom: y - reach, top: y + reach };
  });
}

/** Offers to put a ship on the table. Only when nowhere else is left may it go on an obstacle. */
export function shipOffer(
  game: Game,
  ship: Ship,
  siting: Siting,
  placed?: () => Flow,
  searches: Searches = new Map(),
): Offer | null {
  const { zone, spacing = [], rules = [], facing } = siting;
  const others = shipsAround(game, ship);
  const obstacles = obstaclesAround(game, ship);
  const onTable: PlacementRule = (_, pose) =>
    edgesCrossed(movedTo(ship, pose), game.state.area).length > 0
      ? 'No part of the base, guides included, may leave the play area'
      : null;
  const clearOfShips: PlacementRule = (_, pose) => {
    const moved = movedTo(ship, pose);
    const other = others.find((candidate) => basesOverlap(moved, candidate));
    return other ? `It would overlap ${other.name}` : null;
  };
  const clearOfObstacles: PlacementRule = (_, pose) => {
    const moved = movedTo(ship, pose);
    const piece = obstacles.find((candidate) => overlapsOutline(moved, outlineOfPiece(game, candidate)));
    return piece ? `It would overlap ${piece.id}` : null;
  };
  const always = [inZone(zone, ship.base !== 'small'), facingRule(facing), onTable, clearOfShips, ...rules];
  const { width, length } = footprintOf(ship);
  const placement = {
    shape: rectangle(width, length),
    standOff: ship.sections && length / 2 + GUIDE_CLEARANCE,
    zone,
    rules: [...shrinking(spacing).map((tier) => [...always, ...tier, clearOfObstacles]), always],
    headingIn: ({ edge }: Region) => facing ?? (edge ? AWAY_FROM[edge] : 0),
  };
  const gaps = spacing.map(({ from, gap }) => [gap, from.map(({ name }) => name)]);
  const around = [...others, ...obstacles].map(({ id }) => id);
  // Further rules are functions, which cannot be compared. They go by a ship's squad and marks, and the pose is checked.
  const key = JSON.stringify([width, length, zone, gaps, facing, around, rules.length, ship.squad, ship.marks]);
  let room = searches.get(key);
  if (room === undefined || (room && firstObjection(placement.rules[room.tier] ?? [], placement.shape, room.pose)))
    searches.set(key, (room = findRoom({ ...placement, taken: takenBy(others, ship, facing) })));
  const take = (pose: Pose): Flow => [enterPlay(game, ship, pose), placed?.()];
  const offered = placementOffer(`place:${ship.id}`, `Place ${ship.name}`, placement, take, room);
  return offered && { ...offered, option: { ...offered.option, ship: ship.id } };
}
