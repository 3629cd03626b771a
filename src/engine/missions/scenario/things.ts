// Picking ships and pieces. An inner filter is worked out once for all candidates, so the cost adds up and never multiplies.
import {
  distanceBetween,
  gapBetween,
  intersects,
  type Millimetres,
  RANGE_BAND,
  TOLERANCE,
} from '../../geometry/index.js';
import type { Amount, Bounds, Filter, Status, Things } from './format/index.js';
import { areaOf, groundsOf, liesWithin, reachesInto } from './regions.js';
import { listOf, own } from './script.js';
import type { Reading, Thing } from './table.js';

type Test = (thing: Thing) => boolean;

export const ANYWHERE: Status[] = ['any'];

export const filtersIn = (things: Things | undefined): Filter[] =>
  listOf(things).flatMap((entry) => (typeof entry === 'string' ? [] : [entry, ...filtersIn(entry.is)]));

/** The names that these start from. */
export const namesIn = (things: Things | undefined): string[] =>
  listOf(things).flatMap((entry) => (typeof entry === 'string' ? entry : namesIn(entry.is)));

function hasStatus({ status }: Thing, wanted: readonly Status[]): boolean {
  for (const one of wanted)
    if (one === status || one === 'any' || (one === 'surviving' && status !== 'destroyed' && status !== 'escaped'))
      return true;
  return false;
}

/** What holds wherever the words name no status. */
export interface Usual {
  status: readonly Status[];
  /** Those that `most` and `least` compare a thing with, if not all that pass. */
  compared?: readonly Status[];
}

export const IN_PLAY: Status[] = ['in-play'];

/** For asking about one thing, which may have left the table. */
export const WHEREVER: Usual = { status: ANYWHERE, compared: IN_PLAY };

export function valueOn({ script: { scenario }, table }: Reading, thing: Thing, name: string): number {
  if (own(scenario.marks, name) !== undefined || own(scenario.pieces, name)) return own(thing.marks, name) ?? 0;
  return table.spend(4) ? thing.stat(name) : 0;
}

const isBounds = (wanted: Amount | Bounds): wanted is Bounds =>
  typeof wanted === 'object' && Object.keys(wanted).every((key) => ['atLeast', 'atMost', 'exactly'].includes(key));

/** A bare amount means exactly that. */
export function boundsTest(read: Reading, wanted: Amount | Bounds): (value: number) => boolean {
  const { atLeast, atMost, exactly }: Bounds = isBounds(wanted) ? wanted : { exactly: wanted };
  const [least = -Infinity, most = Infinity, exact] = [atLeast, atMost, exactly].map((amount) =>
    amount === undefined ? undefined : read.number(amount),
  );
  return (value) => least <= value && value <= most && value === (exact ?? value);
}

/** How far from its centre a ship reaches at most. */
const reachOf = ({ sort, size }: Thing): Millimetres =>
  sort === 'ship' && size === 'small' ? 32 : sort === 'ship' && size === 'large' ? 60 : 120;

/** At 0, whether they overlap. */
function areWithin({ table }: Reading, a: Thing, b: Thing, gap: Millimetres): boolean {
  if (a.id === b.id || !a.pose || !b.pose) return false;
  if (a.sort !== 'piece' && b.sort !== 'piece') {
    const apart = distanceBetween(a.pose, b.pose);
    if (apart <= gap) return true;
    if (apart > gap + reachOf(a) + reachOf(b)) return false;
  }
  const [one, other] = [a.outline(), b.outline()];
  if (!table.spend(20 + (one.length * other.length) / 3)) return false;
  return gap === 0 ? intersects(one, other) : gapBetween(one, other) <= gap + TOLERANCE;
}

function nameTest({ script: { scenario }, scope }: Reading, name: string, status: readonly Status[]): Test {
  const among =
    (test: Test): Test =>
    (thing) =>
      test(thing) && hasStatus(thing, status);
  switch (name) {
    case 'this-ship':
      return ({ id }) => id === scope.ship;
    case 'other-ship':
      return ({ id }) => id === scope.other;
    case 'this-piece':
      return ({ id }) => id === scope.piece;
    case 'chosen':
      return ({ id }) => scope.chosen?.includes(id) ?? false;
    case 'friends':
    case 'rivals':
      return among(({ sort, side }) => sort === 'ship' && (side === scope.side) === (name === 'friends'));
    case 'all-ships':
      return among(({ sort }) => sort !== 'piece');
    case 'obstacles':
      return among(({ isObstacle }) => isObstacle === true);
  }
  if (own(scenario.sides, name)) return among(({ sort, side }) => sort === 'ship' && side === name);
  if (own(scenario.marks, name) !== undefined) return among(({ marks }) => (own(marks, name) ?? 0) > 0);
  return among(({ sort, kind }) => sort !== 'ship' && kind === name);
}

type Maker = (read: Reading, usual: Usual) => Test;

const given = <T>(value: T | undefined, make: (value: T, read: Reading) => Test): Maker[] =>
  value === undefined ? [] : [(read) => make(value, read)];

const related = (things: Things | undefined, test: (thing: Thing, other: Thing, read: Reading) => boolean): Maker[] =>
  given(things, (wanted, read) => {
    const others = read.pick(wanted);
    return (thing) => read.table.spend(others.length / 2) && others.some((other) => test(thing, other, read));
  });

const placed = (places: Filter['in'], test: typeof reachesInto): Maker[] =>
  given(places, (wanted, read) => {
    const grounds = groundsOf(read, wanted);
    return (thing) =>
      thing.pose !== null &&
      thing.status !== 'reserve' &&
      read.table.spend(30 * grounds.length) &&
      grounds.some((ground) => test(ground, thing.outline(), areaOf(read.script.scenario)));
  });

/** The cheap ones first. Each is made only if a candidate gets as far as it. */
function makersOf(filter: Filter): Maker[] {
  const stated = filter.status && { status: listOf(filter.status) };
  return [
    (read, usual) =>
      filter.is === undefined
        ? (thing) => thing.sort === 'ship' && hasStatus(thing, (stated ?? usual).status)
        : testFor(read, filter.is, stated ?? usual),
    ...given(stated?.status, (status) => (thing) => hasStatus(thing, status)),
    ...given(filter.side, (wanted, read) => {
      const sides = read.sides(wanted);
      return ({ side = '' }) => sides.includes(side);
    }),
    ...given(filter.pilot, (pilots) => (thing) => listOf(pilots).includes(thing.pilot ?? '')),
    ...given(filter.shipType, (types) => (thing) => listOf(types).includes(thing.kind)),
    ...given(filter.size, (size) => (thing) => thing.size === size),
    ...given(filter.carrying, (piece, read) => (thing) => valueOn(read, thing, piece) > 0),
    ...given(filter.not, (things, read) => {
      const test = testFor(read, things, WHEREVER);
      return (thing) => !test(thing);
    }),
    ...Object.entries(filter.with ?? {}).flatMap(([name, bounds]) =>
      given(bounds, (wanted, read) => {
        const test = boundsTest(read, wanted);
        return (thing) => test(valueOn(read, thing, name));
      }),
    ),
    ...related(filter.touching, ({ touching }, { id }) => touching?.includes(id) ?? false),
    ...related(filter.squadOf, (a, b) => a.side === b.side && a.squad === b.squad),
    ...given(filter.lastDamaged, (victims, read) => {
      const damagers = new Set(read.pick(victims).map(({ id }) => read.table.lastDamagerOf(id)));
      return ({ id }) => damagers.has(id);
    }),
    ...placed(filter.in, reachesInto),
    ...placed(filter.whollyIn, liesWithin),
    ...related(filter.on, (a, b, read) => areWithin(read, a, b, 0)),
    ...related(filter.near, (a, b, read) => areWithin(read, a, b, (filter.range ?? 1) * RANGE_BAND)),
  ];
}

const MAKERS = new WeakMap<Filter, Maker[]>();

function filterTest(read: Reading, filter: Filter, usual: Usual): Test {
  const makers = MAKERS.get(filter) ?? makersOf(filter);
  if (!MAKERS.has(filter)) MAKERS.set(filter, makers);
  const tests: Test[] = [];
  const passes: Test = (thing) =>
    read.table.spend(makers.length) && makers.every((make, index) => (tests[index] ??= make(read, usual))(thing));
  const { most, least } = filter;
  if (most === undefined && least === undefined) return passes;
  const rank = (thing: Thing): number => valueOn(read, thing, most ?? least ?? '') * (most ? 1 : -1);
  const compared = (!filtersIn(filter).some(({ status }) => status) && usual.compared) || ANYWHERE;
  let best: number | undefined;
  const highest = (): number =>
    read.table
      .things()
      .filter((thing) => hasStatus(thing, compared) && passes(thing))
      .reduce((found, thing) => Math.max(found, rank(thing)), -Infinity);
  return (thing) => passes(thing) && rank(thing) >= (best ??= highest());
}

export function testFor(read: Reading, things: Things, usual: Usual): Test {
  if (!read.table.spend(typeof things === 'string' ? 2 : 5)) return () => false;
  if (typeof things === 'string') return nameTest(read, things, usual.status);
  if (!Array.isArray(things)) return filterTest(read, things, usual);
  const tests = things.map((entry) => testFor(read, entry, usual));
  return (thing) => read.table.spend(tests.length) && tests.some((test) => test(thing));
}
