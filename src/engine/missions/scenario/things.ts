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

const hasStatus = ({ status }: Thing, wanted: readonly Status[]): boolean =>
  wanted.some(
    (one) => one === status || one === 'any' || (one === 'surviving' && status !== 'destroyed' && status !== 'escaped'),
  );

export function valueOn({ script: { scenario }, table }: Reading, thing: Thing, name: string): number {
  if (own(scenario.marks, name) !== undefined || own(scenario.pieces, name)) return own(thing.marks, name) ?? 0;
  return table.spend(10) ? thing.stat(name) : 0;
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

/** At 0, whether they overlap. */
function areWithin({ table }: Reading, a: Thing, b: Thing, gap: Millimetres): boolean {
  if (a.id === b.id || !a.pose || !b.pose || !table.spend(1)) return false;
  // No ship reaches 120 mm from its centre.
  if (a.sort !== 'piece' && b.sort !== 'piece' && distanceBetween(a.pose, b.pose) > gap + 240) return false;
  const [one, other] = [a.outline(), b.outline()];
  table.spend(20 + (one.length * other.length) / 3);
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

/** The cheap ones first. Each is made only if a candidate gets as far as it. */
function testsOf(read: Reading, filter: Filter, usual: readonly Status[]): (() => Test)[] {
  const { script, table } = read;
  const status = filter.status ? listOf(filter.status) : usual;
  const given = <T>(value: T | undefined, make: (value: T) => Test): (() => Test)[] =>
    value === undefined ? [] : [() => make(value)];
  const related = (things: Things | undefined, test: (thing: Thing, other: Thing) => boolean): (() => Test)[] =>
    given(things, (wanted) => {
      const others = read.pick(wanted);
      return (thing) => table.spend(others.length) && others.some((other) => test(thing, other));
    });
  const placed = (places: Filter['in'], test: typeof reachesInto): (() => Test)[] =>
    given(places, (wanted) => {
      const grounds = groundsOf(read, wanted);
      return (thing) =>
        thing.pose !== null &&
        thing.status !== 'reserve' &&
        table.spend(30 * grounds.length) &&
        grounds.some((ground) => test(ground, thing.outline(), areaOf(script.scenario)));
    });
  return [
    () =>
      filter.is === undefined
        ? (thing) => thing.sort === 'ship' && hasStatus(thing, status)
        : testFor(read, filter.is, status),
    ...given(filter.status, () => (thing) => hasStatus(thing, status)),
    ...given(filter.side, (wanted) => {
      const sides = read.sides(wanted);
      return ({ side = '' }) => sides.includes(side);
    }),
    ...given(filter.pilot, (pilots) => (thing) => listOf(pilots).includes(thing.pilot ?? '')),
    ...given(filter.shipType, (types) => (thing) => listOf(types).includes(thing.kind)),
    ...given(filter.size, (size) => (thing) => thing.size === size),
    ...given(filter.carrying, (piece) => (thing) => valueOn(read, thing, piece) > 0),
    ...given(filter.not, (things) => {
      const test = testFor(read, things, ANYWHERE);
      return (thing) => !test(thing);
    }),
    ...Object.entries(filter.with ?? {}).map(([name, wanted]) => (): Test => {
      const test = boundsTest(read, wanted);
      return (thing) => test(valueOn(read, thing, name));
    }),
    ...related(filter.touching, ({ touching }, { id }) => touching?.includes(id) ?? false),
    ...related(filter.squadOf, (a, b) => a.side === b.side && a.squad === b.squad),
    ...related(filter.lastDamaged, (a, b) => table.lastDamagerOf(b.id) === a.id),
    ...placed(filter.in, reachesInto),
    ...placed(filter.whollyIn, liesWithin),
    ...related(filter.on, (a, b) => areWithin(read, a, b, 0)),
    ...related(filter.near, (a, b) => areWithin(read, a, b, (filter.range ?? 1) * RANGE_BAND)),
  ];
}

function filterTest(read: Reading, filter: Filter, status: readonly Status[]): Test {
  const makers = testsOf(read, filter, status);
  const tests: Test[] = [];
  const passes: Test = (thing) =>
    read.table.spend(makers.length) && makers.every((make, index) => (tests[index] ??= make())(thing));
  const { most, least } = filter;
  if (most === undefined && least === undefined) return passes;
  const rank = (thing: Thing): number => valueOn(read, thing, most ?? least ?? '') * (most ? 1 : -1);
  const candidates = read.table.things().filter(passes);
  const best = Math.max(...candidates.map(rank));
  return (thing) => rank(thing) === best && candidates.some(({ id }) => id === thing.id);
}

export function testFor(read: Reading, things: Things, status: readonly Status[]): Test {
  if (!read.table.spend(10)) return () => false;
  if (typeof things === 'string') return nameTest(read, things, status);
  if (!Array.isArray(things)) return filterTest(read, things, status);
  const tests = things.map((entry) => testFor(read, entry, status));
  return (thing) => read.table.spend(tests.length) && tests.some((test) => test(thing));
}
