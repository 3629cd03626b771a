import type { Option, PoseInput } from '../core/index.js';
import {
  boundsOf,
  contains,
  degrees,
  distanceBetween,
  gapBetween,
  type Millimetres,
  type Outline,
  type Point,
  type Pose,
  tidyPose,
  toTable,
} from '../geometry/index.js';
import type { Placing } from '../missions/index.js';
import { packer } from '../play/index.js';
import type { ShipView } from '../view/index.js';
import { riskOfLeaving, roomAt, spotAt } from './moves.js';
import { best, type Pausable, type Rated, type Situation } from './situation.js';
import { Terrain } from './terrain.js';
import { traitsOfShip } from './traits.js';
import { unitOf } from './unit.js';

const TRIES = 240;
/** The view's outlines are rounded, so every limit is kept with this much to spare. */
const MARGIN: Millimetres = 0.5;
/** Room for guides, and for neighbours to bank without meeting. */
const ELBOW_ROOM: Millimetres = 16;

const isClear = (outline: Outline, pose: Pose, other: Outline, gap: Millimetres): boolean =>
  other.every((corner) => distanceBetween(pose, corner) > gap + 260) || gapBetween(outline, other) > gap + MARGIN;

function isLegal(
  situation: Situation,
  { zone, shape }: PoseInput,
  hint: Placing,
  pose: Pose,
  ship?: ShipView,
): boolean {
  const outline = toTable(pose, shape);
  const inside = (region: Outline, { x, y }: Point): boolean =>
    contains(region, { x: x - MARGIN, y: y - MARGIN }) && contains(region, { x: x + MARGIN, y: y + MARGIN });
  const { ships, pieces } = situation.view;
  const others = [
    ...ships.filter((other) => other.pose && other !== ship).map((other) => ({ ...other, gap: ELBOW_ROOM })),
    ...pieces.filter(({ obstacle }) => ship && obstacle).map((piece) => ({ ...piece, gap: 5 })),
    ...(hint.spacing ?? []).flatMap(({ from, gap }) => from.map((other) => ({ ...other, gap }))),
  ];
  return (
    zone.some((region) => outline.every((corner) => inside(region, corner))) &&
    others.every((other) => isClear(outline, pose, other.outline, other.gap)) &&
    (hint.rules ?? []).every((rule) => rule(outline, pose) === null)
  );
}

/** Asks for one piece more than the referee does, so that rounding cannot make the two disagree. */
function leavesRoom({ zone, shape, facing, leaveRoomFor }: PoseInput, { spacing }: Placing, pose: Pose): boolean {
  if (!leaveRoomFor) return true;
  const count = leaveRoomFor.count + 1;
  const pack = packer({
    shape,
    zone: zone.map((region) => boundsOf(region)),
    facing,
    spacing,
    gap: leaveRoomFor.beyond + MARGIN,
  });
  return pack(count, toTable(pose, shape)).length === count;
}

/** Places spread evenly over the zone, and more of them about the point that the hint names. */
function placesToTry(situation: Situation, { zone }: PoseInput, { near, spread = 0 }: Placing): Point[] {
  const [across, along] = [situation.jitter('across'), situation.jitter('along')];
  return Array.from({ length: TRIES }, (_, index) => {
    const region = zone[Math.floor(index / 2) % zone.length] ?? [];
    const pickIn = (axis: 'x' | 'y', share: number): number => {
      const [from, to] = [
        Math.min(...region.map((corner) => corner[axis])),
        Math.max(...region.map((corner) => corner[axis])),
      ];
      const reach = index % 2 === 0 ? Infinity : spread + 130;
      const middle = Math.min(to, Math.max(from, near[axis]));
      const [low, high] = [Math.max(from, middle - reach), Math.min(to, middle + reach)];
      return low + (share % 1) * (high - low);
    };
    // Multiples of these two irrationals cover a square evenly.
    return { x: pickIn('x', across + index * 0.7549), y: pickIn('y', along + index * 0.5698) };
  });
}

/** A multiple of 45°, so that the ship's maneuvers keep it square to the table or on a diagonal. */
const headingToward = (from: Point, to: Point): number =>
  45 * Math.round(degrees(Math.atan2(to.x - from.x, to.y - from.y)) / 45);

/** Rates starting poses by whether they have a clear lane ahead and room to turn. */
function judgeOfStarts(situation: Situation, ship: ShipView, pose: Pose): (pose: Pose) => number {
  const unit = unitOf(situation.rulebook, ship, pose, 1);
  const terrain = new Terrain(situation, unit);
  const table = { left: 0, bottom: 0, right: situation.view.area.width, top: situation.view.area.height };
  const flyer = { box: unit.box, moves: unit.moves, table, bounds: table };
  return (start) => {
    const spot = spotAt(start);
    if (roomAt(unit.box, spot, table) < 3) return -Infinity;
    return -terrain.laneCost(spot) - 20 * riskOfLeaving(flyer, spot, 1);
  };
}

function* poseFor(situation: Situation, input: PoseInput, hint: Placing, ship?: ShipView): Pausable<Pose | undefined> {
  const { near, spread = 0, toward, facing } = hint;
  const judge = ship && judgeOfStarts(situation, ship, input.default);
  const rated: { pose: Pose; worth: number }[] = [];
  for (const [index, place] of placesToTry(situation, input, hint).entries()) {
    const free = ship
      ? toward
        ? headingToward(place, toward)
        : input.default.heading
      : 360 * situation.jitter(`${index}`);
    const pose = tidyPose({ ...place, heading: facing ?? free }, 10);
    rated.push({ pose, worth: (judge?.(pose) ?? 0) - Math.max(0, distanceBetween(place, near) - spread) / 150 });
    if (index % 20 === 0) yield;
  }
  for (const { pose, worth } of rated.sort((a, b) => b.worth - a.worth)) {
    if (worth > -Infinity && isLegal(situation, input, hint, pose, ship))
      return leavesRoom(input, hint, pose) ? pose : undefined;
    yield;
  }
  return undefined;
}

/** Where a side's ships only just fit, the referee's tidy ranks leave more room for the rest than a choice would. */
function isCramped({ view }: Situation, { side }: ShipView, { zone }: PoseInput): boolean {
  const [first, , opposite] = zone[0] ?? [];
  const room = first && opposite ? Math.abs((first.x - opposite.x) * (first.y - opposite.y)) : 0;
  const waiting = view.ships.filter((ship) => ship.side === side && ship.status === 'reserve');
  return room * zone.length < 50_000 && waiting.some(({ base }) => base !== 'small') && waiting.length > 1;
}

/** A ship or piece goes where the mission hints, and otherwise where the referee suggests. */
export function* choosePlace(
  situation: Situation,
  hinted: (option: Option) => Rated | undefined,
): Pausable<Rated | undefined> {
  const { options, default: fallback } = situation.decision;
  // The most expensive ship is placed first. Obstacles are picked at random, and anything else that is optional is declined.
  const worthOf = ({ id, ship }: Option): number =>
    id === 'pass'
      ? 0
      : ship
        ? 1 + (situation.ship(ship)?.points ?? 0)
        : fallback === 'pass'
          ? -1
          : situation.jitter(id);
  const pick = best(options.map((option) => hinted(option) ?? { option, worth: worthOf(option), input: undefined }));
  const input = pick?.option.input;
  if (!pick || pick.input !== undefined || input?.type !== 'pose') return pick;
  const ship = situation.ship(pick.option.ship);
  const hint = situation.hints('placing').find(({ applies }) => applies(pick.option, ship));
  // A zone that a card has changed has rules of its own, which the decision does not show.
  const hasOwnZone = situation.view.ships.some(
    (other) =>
      other.side === ship?.side && traitsOfShip(situation.rulebook, other).some((card) => card.changesSetUpZone),
  );
  if (!hint || (ship && (ship.sections || isCramped(situation, ship, input) || hasOwnZone))) return pick;
  return { ...pick, input: yield* poseFor(situation, input, hint, ship) };
}
