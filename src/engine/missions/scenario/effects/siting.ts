// Where a document lets a ship or piece be put.
import { type Game, type Offer, pickOne } from '../../../core/index.js';
import {
  type Area,
  boundsOf,
  type Millimetres,
  type Point,
  type Pose,
  RANGE_BAND,
  seenFrom,
  tidyPose,
} from '../../../geometry/index.js';
import { AWAY_FROM, inset, type PlacementRule, type Region, type Siting } from '../../../play/index.js';
import { around, reaching, within } from '../../kit/index.js';
import type { Placement, Places } from '../format/index.js';
import { SCENARIO_LIMITS } from '../limits.js';
import { areaOf, type Ground, groundsOf, isEmpty, isInCircle, liesWithin } from '../regions.js';
import { listOf } from '../script.js';
import type { Reading, Thing } from '../table.js';

/** How far a large base reaches beyond its nearest corner. */
const ROOM: Millimetres = 115;
const MOST_ANCHORS = 8;

/** An eighth of a command's work, as one question may need several searches. */
const WORK_OF_SEARCH = SCENARIO_LIMITS.work / 8;

const isPlaced = ({ pose, status }: Thing): boolean => pose !== null && status !== 'reserve';

/** The line through the middle of a region on which a centred piece lies. */
function middleOf({ left, right, bottom, top, edge }: Region): ['x' | 'y', Millimetres] {
  return edge === 'left' || edge === 'right' ? ['y', (bottom + top) / 2] : ['x', (left + right) / 2];
}

function centredIn(grounds: readonly Ground[]): PlacementRule {
  const lines = grounds.map(({ box }) => middleOf(box));
  const wanted = lines.map(([axis, at]) => `${axis} = ${Math.round(at * 10) / 10}`).join(' or ');
  return (_, pose) =>
    lines.some(([axis, at]) => Math.abs(pose[axis] - at) < 0.051) ? null : `Its centre must be at ${wanted}`;
}

function besideAnchors(read: Reading, { near, behind, range = 1 }: Placement, zone: Region[]): Partial<Siting> {
  const wanted = behind ?? near;
  const anchors = wanted
    ? read
        .pick(wanted)
        .filter(isPlaced)
        .slice(0, behind ? 1 : MOST_ANCHORS)
    : [];
  const [first] = anchors;
  if (!first?.pose) return {};
  const { pose: ahead, name } = first;
  const reach = range * RANGE_BAND;
  const outlines = anchors.map((anchor) => anchor.outline());
  const objection = `It must be within Range ${range} of ${anchors.map((anchor) => anchor.name).join(' or ')}`;
  const isBehind: PlacementRule = (outline) =>
    outline.every((corner) => seenFrom(ahead, corner).y <= 0) ? null : `It must be behind ${name}`;
  return {
    zone: outlines
      .flatMap((outline) => zone.flatMap((region) => around(outline, reach, ROOM, objection, region).zone))
      .filter((region) => !isEmpty(region))
      .slice(0, 2 * MOST_ANCHORS),
    rules: [reaching(outlines, reach, objection), ...(behind ? [isBehind] : [])],
    ...(behind && { facing: ahead.heading }),
  };
}

/** Away from the edge that a region is nearest to. */
const inward =
  ({ width, height }: Area) =>
  ({ left, right, bottom, top }: Region): number => {
    const [x, y] = [left + right - width, bottom + top - height];
    return AWAY_FROM[
      Math.abs(x) - Math.abs(y) > width - height + 1 ? (x > 0 ? 'right' : 'left') : y > 1 ? 'top' : 'bottom'
    ];
  };

/** `usual` is the place if none is stated, `placed` how many have gone before, and `extraCost` the caller's work for each place that is tried. */
export function sitingOf(read: Reading, placement: Placement, usual: Places, placed: number, extraCost = 0): Siting {
  const { near, behind, at, beyond, facing, centred, alternate } = placement;
  const all = groundsOf(read, placement.in ?? ((near ?? behind ?? at) === undefined ? usual : {}));
  const grounds = alternate ? listOf(all[placed % all.length]) : all;
  const boxes = grounds.map(({ box }) => box);
  const { zone = boxes, rules = [], facing: ahead } = besideAnchors(read, placement, boxes);
  if (centred) rules.push(centredIn(grounds));
  if (grounds.some(({ circle }) => circle)) {
    const isInside: PlacementRule = (outline) =>
      grounds.some((ground) => (grounds.length === 1 ? isInCircle : liesWithin)(ground, outline))
        ? null
        : 'It must lie wholly within its region';
    rules.push(isInside);
  }
  const spacing = listOf(beyond).map(({ range, of }) => ({
    from: read
      .pick(of)
      .filter(isPlaced)
      .map((thing) => ({
        id: thing.id,
        name: thing.sort === 'piece' ? thing.id : thing.name,
        outline: thing.outline(),
      })),
    gap: range * RANGE_BAND,
  }));
  const cost =
    15 +
    read.table.things().length +
    3 * grounds.length +
    40 * rules.length +
    3 * spacing.reduce((sum, { from }) => sum + from.length, 0) +
    extraCost;
  const effort = { tries: WORK_OF_SEARCH / cost, mayTry: () => read.table.spend(cost) };
  return {
    zone,
    rules,
    spacing,
    facing: facing ?? ahead,
    headingIn: inward(areaOf(read.script.scenario)),
    ...(read.script.bounded && { effort }),
  };
}

/** Where something goes whose own spot may be taken. */
export function closeTo({ x, y, heading }: Pose, siting: Siting, area: Area): Siting {
  const reach = 2 * ROOM;
  const box = { left: x - reach, right: x + reach, bottom: y - reach, top: y + reach };
  return { ...siting, zone: [within(inset(area, 0), box)], rules: [], spacing: [], facing: heading };
}

const RANDOM_TRIES = 40;
const STEPS = Array.from({ length: 360 }, (_, index) => index);

/** A legal pose at random, or the offer's default if none turns up. Ships along an edge face away from it. */
export function randomPose(
  { state: { chance } }: Game,
  { option: { input }, objection }: Offer,
  { zone, facing, effort }: Siting,
): Pose | undefined {
  if (input?.type !== 'pose') return undefined;
  const share = (): number => (pickOne(chance, STEPS) ?? 0) / STEPS.length;
  const size = boundsOf(input.shape);
  const between = (from: number, to: number, margin: number): number =>
    to - from > 2 * margin ? from + margin + share() * (to - from - 2 * margin) : (from + to) / 2;
  for (let tries = 0; tries < RANDOM_TRIES && effort?.mayTry() !== false; tries++) {
    const region = pickOne(chance, zone);
    if (!region) break;
    const centre: Point = {
      x: between(region.left, region.right, size.right),
      y: between(region.bottom, region.top, size.top),
    };
    const pose = tidyPose({ ...centre, heading: facing ?? (region.edge ? AWAY_FROM[region.edge] : 360 * share()) }, 10);
    if (!objection?.(pose)) return pose;
  }
  return input.default;
}
