import { obstacle, upgradeCard } from '../../catalog/index.js';
import {
  type Flow,
  type Game,
  groundOfPiece,
  type Offer,
  type Piece,
  type PoseInput,
  shapeOf,
  type Ship,
  type ShipEvent,
  timing,
} from '../../core/index.js';
import {
  basesOverlap,
  type BoundingBox,
  boundsOf,
  copyPose,
  edgesCrossed,
  footprintOf,
  forDrawing,
  type Millimetres,
  movedTo,
  type Outline,
  overlapsOutline,
  type Pose,
  RANGE_BAND,
  rectangle,
  tidyPose,
  TOLERANCE,
  toTable,
} from '../../geometry/index.js';
import { sufferObstacles } from '../movement/obstacles.js';
import { isOn, obstaclesAround, obstaclesFor, shipsAround, shipsInPlay } from '../table.js';
import { chooseFace } from '../upgrades.js';
import { isTooClose, type RoomToLeave, shipsAsNeighbours, shrinking, type Spacing } from './spacing.js';
import { fewSpotsIn, spotsIn } from './spots.js';
import { AWAY_FROM, holds, outlineOfRegion, type Region, type Zone } from './zones.js';

declare module '../../core/hooks.js' {
  interface Timings {
    shipPlaced: ShipEvent;
  }
}

/** Says why a pose will not do, if it will not. */
export type PlacementRule = (outline: Outline, pose: Pose) => string | null;

/** Bounds the search for a default, which may then miss a gap that is only just large enough. */
export interface Effort {
  /** About how many places it tries in all. */
  tries: number;
  /** Asked before each, and can stop it. */
  mayTry: () => boolean;
}

interface Placement {
  /** About the origin. */
  shape: Outline;
  zone: Zone;
  /** Sets of rules, strictest first. The first that leaves any room applies. */
  rules: PlacementRule[][];
  /** For each of those sets that has any spacing. Like the two that follow, it is there to be told to clients. */
  spacing: Spacing[][];
  facing?: number;
  leave?: RoomToLeave;
  headingIn: (region: Region) => number;
  /** For a base too long for an edge band: how far its centre is from the edge when it backs on to it. */
  standOff?: Millimetres;
  effort?: Effort | undefined;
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

/** `taken` is where the centre is sure to break every set of rules. */
function findRoom(
  { shape, zone, rules: tiers, headingIn, standOff, effort }: Placement,
  taken: readonly BoundingBox[] = [],
): Room | null {
  const few = effort && Math.max(8, effort.tries / tiers.length / zone.length);
  for (const [tier, rules] of tiers.entries()) {
    for (const region of zone) {
      for (const [x, y] of few
        ? fewSpotsIn(region, boundsOf(shape).top + GUIDE_CLEARANCE, few)
        : spotsIn(region, taken, standOff)) {
        if (effort?.mayTry() === false) return null;
        const pose = tidyPose({ x, y, heading: headingIn(region) }, 10);
        if (!firstObjection(rules, shape, pose)) return { tier, pose };
      }
    }
  }
  return null;
}

/** The legal pose that a search finds without its long scan, which passes over all that is `taken`. */
function scatteredIn(placement: Placement): Pose[] {
  const room = findRoom(placement, placement.zone);
  return room ? [room.pose] : [];
}

/** An option that takes a pose, with a legal one as its default; null when there is no room at all. */
function placementOffer(
  id: string,
  label: string,
  placement: Placement,
  take: (pose: Pose) => Flow,
  room: Room | null,
): Offer | null {
  if (!room) return null;
  const { shape, zone, rules, spacing, facing, leave } = placement;
  const limits = (spacing[room.tier] ?? [])
    .filter(({ from }) => from.length > 0)
    .map(({ from, gap }) => ({ from: from.map((other) => other.id), beyond: gap }));
  const input: PoseInput = {
    type: 'pose',
    zone: zone.map((part) => forDrawing(outlineOfRegion(part))),
    ...(facing !== undefined && { facing }),
    ...(limits.length > 0 && { spacing: limits }),
    ...(leave && leave.count > 0 && { leaveRoomFor: { count: leave.count, beyond: leave.gap } }),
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

const spacedBy =
  ({ from, gap }: Spacing): PlacementRule =>
  (outline) => {
    const near = from.find((other) => isTooClose(outline, other.outline, gap));
    if (!near) return null;
    return gap > 0 ? `It must be beyond Range ${gap / RANGE_BAND} of ${near.name}` : `It would overlap ${near.name}`;
  };

export interface Siting {
  zone: Zone;
  spacing?: Spacing[];
  rules?: PlacementRule[];
  /** The one heading allowed. */
  facing?: number;
  /** For a ship in a region that is not along an edge: the heading to suggest. */
  headingIn?: (region: Region) => number;
  /** An obstacle may go on ships. */
  overShips?: boolean;
  /** Where a ship may go on an obstacle though there is room elsewhere. It then suffers the obstacle. */
  overObstacles?: (outline: Outline, pose: Pose) => boolean;
  /** For a piece: defaults to try before any others. */
  suggested?: Pose[];
  /** For a piece: with this, spacing does not shrink. */
  leave?: RoomToLeave;
  effort?: Effort | undefined;
}

const facingRule =
  (facing: number | undefined): PlacementRule =>
  (_, { heading }) =>
    facing === undefined || Math.abs(heading - facing) < TOLERANCE ? null : `Its heading must be ${facing}`;

const leaving =
  ({ count, gap, isLeftBy }: RoomToLeave): PlacementRule =>
  (outline) =>
    isLeftBy(outline)
      ? null
      : `It must leave room for ${count} more, each beyond Range ${gap / RANGE_BAND} of the others`;

/** Offers to put a piece somewhere: one that is on the table already, by its id, or a new one. An obstacle cannot go on a ship. */
export function pieceOffer(
  game: Game,
  piece: Omit<Piece, 'id' | 'pose'> & { id?: string },
  siting: Siting,
  take: (pose: Pose) => Flow,
): Offer | null {
  const { zone, spacing = [], rules = [], facing, suggested = [], leave } = siting;
  const ships =
    piece.obstacle && !siting.overShips ? shipsInPlay(game).filter(({ level }) => level === piece.level) : [];
  const clearOfShips = spacedBy({ from: shipsAsNeighbours(ships), gap: 0 });
  const always = [inZone(zone, false), facingRule(facing), clearOfShips, ...rules];
  const shape = shapeOf(game, piece);
  const tiers = leave ? [spacing] : shrinking(spacing);
  const usual = {
    shape,
    zone,
    facing,
    spacing: tiers,
    rules: tiers.map((tier) => [...always, ...tier.map(spacedBy)]),
    headingIn: () => facing ?? 0,
    effort: siting.effort,
  };
  // Looking ahead is too slow for a search, so it only judges what the search finds.
  const placement = leave ? { ...usual, leave, rules: usual.rules.map((tier) => [...tier, leaving(leave)]) } : usual;
  const firstLegal = (poses: readonly Pose[]): Room | null => {
    const pose = poses.find((tried) => !firstObjection(placement.rules[0] ?? [], shape, tried));
    return pose ? { tier: 0, pose } : null;
  };
  const room =
    firstLegal(suggested.map((pose) => tidyPose(pose, 10))) ??
    (leave ? firstLegal([...scatteredIn(usual), ...leave.poses]) : findRoom(usual));
  const name = piece.id ?? (typeof piece.shape === 'string' ? piece.shape : piece.kind);
  const drawn = obstacle.find(name);
  const which = drawn ? `${drawn.width} by ${drawn.height} mm` : name;
  return placementOffer(
    `place:${name}`,
    `Place ${piece.kind}${name === piece.kind ? '' : ` (${which})`}`,
    placement,
    take,
    room,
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

/** Offers to put a ship on the table. It may go on an obstacle if its siting says so, or nowhere else is left. */
export function shipOffer(
  game: Game,
  ship: Ship,
  siting: Siting,
  placed?: () => Flow,
  searches: Searches = new Map(),
): Offer | null {
  const { zone, spacing = [], rules = [], facing, overObstacles } = siting;
  const others = shipsAround(game, ship);
  const obstacles = obstaclesAround(game, ship);
  const grounds = obstacles.map((piece) => groundOfPiece(game, piece));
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
    const piece = grounds.find(({ outline, bounds }) => overlapsOutline(moved, outline, bounds));
    return piece ? `It would overlap ${piece.id}` : null;
  };
  const always = [inZone(zone, ship.base !== 'small'), facingRule(facing), onTable, clearOfShips, ...rules];
  const { width, length } = footprintOf(ship);
  const tiers = shrinking(spacing);
  const rulesWith = (last: PlacementRule): PlacementRule[][] => [
    ...tiers.map((tier) => [...always, ...tier.map(spacedBy), last]),
    always,
  ];
  const placement = {
    shape: rectangle(width, length),
    standOff: ship.sections && length / 2 + GUIDE_CLEARANCE,
    zone,
    facing,
    spacing: tiers,
    rules: rulesWith(clearOfObstacles),
    effort: siting.effort,
    headingIn: (region: Region) => facing ?? (region.edge ? AWAY_FROM[region.edge] : (siting.headingIn?.(region) ?? 0)),
  };
  const gaps = spacing.map(({ from, gap }) => [gap, from.map(({ name }) => name)]);
  const around = [...others, ...obstacles].map(({ id }) => id);
  // Further rules are functions, which cannot be compared. They go by a ship's squad and marks, and the pose is checked.
  const key = JSON.stringify([width, length, zone, gaps, facing, around, rules.length, ship.squad, ship.marks]);
  let room = searches.get(key);
  if (room === undefined || (room && firstObjection(placement.rules[room.tier] ?? [], placement.shape, room.pose)))
    searches.set(key, (room = findRoom(placement, takenBy(others, ship, facing))));
  const take = (pose: Pose): Flow => {
    const met = overObstacles?.(toTable(pose, placement.shape), pose);
    const arrival = enterPlay(game, ship, pose);
    const under = met ? obstaclesFor(game, ship).filter((piece) => isOn(game, ship, piece)) : [];
    return [arrival, sufferObstacles(game, { ship: ship.id, obstacles: under.map(({ id }) => id) }), placed?.()];
  };
  // The default keeps off obstacles even where the player need not.
  const allowed = rulesWith((outline, pose) =>
    overObstacles?.(outline, pose) ? null : clearOfObstacles(outline, pose),
  );
  const offered = placementOffer(
    `place:${ship.id}`,
    `Place ${ship.name}`,
    { ...placement, rules: allowed },
    take,
    room,
  );
  if (offered) offered.option.ship = ship.id;
  return offered;
}
