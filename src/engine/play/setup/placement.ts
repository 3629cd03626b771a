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
  headingIn: (region: Region) => number;
  /** For a base too long for an edge band: how far its centre is from the edge when it backs on to it. */
  standOff?: Millimetres;
}

const SCAN_STEP: Millimetres = 10;
/** Just enough to keep a base's guides on the table. */
const GUIDE_CLEARANCE: Millimetres = 2.8;

/** Places to try, best first: abreast along an edge band or scattered elsewhere, and then every centimetre. */
function* spotsIn(region: Region, standOff?: Millimetres): Generator<[Millimetres, Millimetres]> {
  const { left, right, bottom, top, edge } = region;
  const [width, height] = [right - left, top - bottom];
  if (edge) {
    const sideways = edge === 'top' || edge === 'bottom';
    if (standOff !== undefined && sideways) {
      const y = edge === 'top' ? top - standOff : bottom + standOff;
      for (const offset of [0, 270, -270, 540, -540]) yield [left + width / 2 + offset, y];
      for (let x = left; x <= right; x += SCAN_STEP) yield [x, y];
    }
    for (let file = 0; file * 45 < (sideways ? width : height); file++) {
      const offset = Math.ceil(file / 2) * (file % 2 === 0 ? -90 : 90);
      yield [left + width / 2 + (sideways ? offset : 0), bottom + height / 2 + (sideways ? 0 : offset)];
    }
  }
  // Multiples of these two irrationals cover a square evenly.
  for (let index = 0; index < 60; index++)
    yield [left + ((0.5 + index * 0.7549) % 1) * width, bottom + ((0.5 + index * 0.5698) % 1) * height];
  for (let x = left; x <= right; x += SCAN_STEP) for (let y = bottom; y <= top; y += SCAN_STEP) yield [x, y];
}

function firstObjection(rules: PlacementRule[], shape: Outline, pose: Pose): string | null {
  const outline = toTable(pose, shape);
  for (const rule of rules) {
    const objection = rule(outline, pose);
    if (objection) return objection;
  }
  return null;
}

/** An option that takes a pose, with a legal one as its default; null when there is no room at all. */
function placementOffer(
  id: string,
  label: string,
  { shape, zone, rules: tiers, headingIn, standOff }: Placement,
  take: (pose: Pose) => Flow,
): Offer | null {
  for (const rules of tiers) {
    for (const region of zone) {
      for (const [x, y] of spotsIn(region, standOff)) {
        const pose = tidyPose({ x, y, heading: headingIn(region) }, 10);
        if (firstObjection(rules, shape, pose)) continue;
        const input = {
          type: 'pose' as const,
          zone: zone.map((part) => forDrawing(outlineOfRegion(part))),
          shape: forDrawing(shape),
          default: pose,
        };
        return {
          option: { id, label, input },
          objection: (given) => firstObjection(rules, shape, given as Pose),
          take: (given) => take(given as Pose),
        };
      }
    }
  }
  return null;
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

/** Offers to put a ship on the table. Only when nowhere else is left may it go on an obstacle. */
export function shipOffer(game: Game, ship: Ship, siting: Siting, placed?: () => Flow): Offer | null {
  const { zone, spacing = [], rules = [], facing } = siting;
  const others = shipsAround(game, ship);
  const obstacles = obstaclesAround(game, ship);
  const onTable: PlacementRule = (_, pose) =>
    edgesCrossed(movedTo(ship, pose), game.state.area).length > 0
      ? 'No part of the base, guides included, may leave the play area'
      : null;
  const clearOfShips: PlacementRule = (_, pose) => {
    const other = others.find((candidate) => basesOverlap(movedTo(ship, pose), candidate));
    return other ? `It would overlap ${other.name}` : null;
  };
  const clearOfObstacles: PlacementRule = (_, pose) => {
    const piece = obstacles.find((candidate) => overlapsOutline(movedTo(ship, pose), outlineOfPiece(game, candidate)));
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
  const offered = placementOffer(`place:${ship.id}`, `Place ${ship.name}`, placement, (pose) => [
    enterPlay(game, ship, pose),
    placed?.(),
  ]);
  return offered && { ...offered, option: { ...offered.option, ship: ship.id } };
}
