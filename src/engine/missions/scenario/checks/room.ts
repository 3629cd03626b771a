// Whether what a document puts on the table has room there.
import { shipType, type Size } from '../../../catalog/index.js';
import type { SideId } from '../../../core/index.js';
import { boundsOf, GUIDE_REACH, type Millimetres } from '../../../geometry/index.js';
import type { Region } from '../../../play/index.js';
import type { Add, Deploy, Place, Places, Reinforcements } from '../format/index.js';
import { SCENARIO_LIMITS } from '../limits.js';
import { beforePlay } from '../reading.js';
import { groundsOf, isLookup } from '../regions.js';
import { listOf, own, type Script } from '../script.js';
import { mostSeats } from '../seats.js';
import { linesOf, shipOf } from '../ship-lines.js';
import type { Reading } from '../table.js';
import { mayBeOf } from './arrivals.js';
import type { Faults, Path } from './faults.js';
import type { Fleets } from './forces.js';
import type { Visit } from './shape.js';

const WIDTHS: Record<Size, Millimetres> = { small: 40, large: 80, huge: 80 };

/** How many bases fit in rows. One that is not small may stick out of a band along an edge. */
function placesFor(size: Size, { left, right, bottom, top, edge }: Region): number {
  const [short = 0, long = 0] = [right - left, top - bottom].sort((a, b) => a - b);
  const rows = Math.floor(short / (WIDTHS[size] + GUIDE_REACH));
  return Math.max(rows, Number(edge !== undefined && size !== 'small')) * Math.floor(long / WIDTHS[size]);
}

function checkZone(read: Reading, places: Places, fleet: readonly Size[], path: Path, faults: Faults): void {
  const boxes = groundsOf(read, places).map(({ box }) => box);
  const share = (size: Size): number => 1 / boxes.reduce((sum, box) => sum + placesFor(size, box), 0);
  if (boxes.length === 0 || fleet.reduce((sum, size) => sum + share(size), 0) <= 1.001) return;
  const ships = fleet.length === 1 ? `a ${fleet[0] ?? ''} ship` : `${fleet.length} ships`;
  const message = `This zone is too small for ${ships}${read.scope.side ? ` of "${read.scope.side}"` : ''}.`;
  faults.add(
    'zone-too-small',
    path,
    message,
    'Make it larger. A small base takes 40 by 43 mm, and a large one 80 by 83.',
  );
}

/** `places` is undefined where the zone depends on the table. */
function zoneOf({ in: places, near, behind, at }: Deploy | Add): Places | undefined {
  if (isLookup(places)) return undefined;
  return places ?? ((near ?? behind ?? at) === undefined ? 'own' : undefined);
}

function checkPiece(read: Reading, { place: words, in: places }: Place, path: Path, faults: Faults): void {
  const boxes = places ? groundsOf(read, places).map(({ box }) => box) : [];
  for (const word of boxes.length > 0 ? listOf(words) : []) {
    const kind = read.script.kinds.get(word);
    const { left, right, bottom, top } = boundsOf(
      typeof kind?.shape === 'object'
        ? kind.shape
        : (kind?.outline ?? [
            { x: 0, y: 0 },
            { x: 40, y: 40 },
          ]),
    );
    const least = Math.min(right - left, top - bottom);
    if (!boxes.some((box) => Math.min(box.right - box.left, box.top - box.bottom) >= least))
      faults.add(
        'zone-too-small',
        [...path, 'in'],
        `This region is too small for "${word}".`,
        `Make it at least ${Math.ceil(least)} mm each way.`,
      );
  }
}

export function checkRoom(script: Script, { path, type, value }: Visit, fleets: Fleets, faults: Faults): void {
  if (!['Deploy', 'Add', 'Place', 'Reinforcements'].includes(type)) return;
  const readFor = (side?: SideId): Reading => beforePlay(script, { seats: mostSeats(script.scenario) }, side);
  const at = (places: Places, side?: SideId): Path =>
    places === 'own' && side && own(script.scenario.regions, side)
      ? ['regions', side]
      : 'in' in (value as object)
        ? [...path, 'in']
        : path;
  if (type === 'Place') {
    checkPiece(readFor(), value as Place, path, faults);
    return;
  }
  if (type === 'Reinforcements') {
    const { in: places, reinforce: side } = value as Reinforcements;
    checkZone(readFor(side), places, ['small'], at(places, side), faults);
    return;
  }
  const effect = value as Deploy | Add;
  const places = zoneOf(effect);
  if ('add' in effect) {
    const fleet = linesOf(readFor(), effect.add)
      .map(({ ship }) => shipOf(ship, [])?.pilot.ship)
      .map((ship) => (ship ? shipType(ship).size : 'small'));
    if (fleet.length > SCENARIO_LIMITS.ships)
      faults.add(
        'over-limit',
        [...path, 'add'],
        `A match has at most ${SCENARIO_LIMITS.ships} ships at once.`,
        'Add fewer.',
      );
    else if (places && !effect.inReserve)
      checkZone(readFor(effect.side), places, fleet, at(places, effect.side), faults);
    return;
  }
  const isWhole = (name: string): boolean =>
    effect.deploy === name && effect.count === undefined && !effect.optional && path[0] === 'setUp';
  const before = faults.found.length;
  for (const [side, forces] of places ? fleets : []) {
    if (!places || !mayBeOf(script.scenario, effect.deploy, side)) continue;
    for (const fleet of isWhole(side) || isWhole('all-ships') ? forces : [['small'] as const])
      checkZone(readFor(side), places, fleet, at(places, side), faults);
  }
  const isShared = places !== undefined && !listOf(places).includes('own');
  if (isShared && isWhole('all-ships') && faults.found.length === before) {
    const fewest = [...fleets.values()].flatMap((forces) => forces.toSorted((a, b) => a.length - b.length)[0] ?? []);
    checkZone(readFor(), places, fewest, at(places), faults);
  }
}

export function checkPieceCount({ scenario }: Script, faults: Faults): void {
  const sides = Object.keys(scenario.sides).length;
  const counts = [
    ...Object.values(scenario.pieces ?? {}).map(({ at }) => listOf(at).length),
    ...(scenario.setUp ?? []).map((effect) => {
      if (!('place' in effect) || effect.if !== undefined) return 0;
      const count = effect.each ?? effect.count ?? effect.upTo ?? listOf(effect.at).length;
      return typeof count === 'number'
        ? count * (effect.each === undefined ? 1 : listOf(effect.by).length > 1 ? listOf(effect.by).length : sides)
        : 0;
    }),
  ];
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total > SCENARIO_LIMITS.pieces)
    faults.add(
      'over-limit',
      [scenario.setUp ? 'setUp' : 'pieces'],
      `The table holds at most ${SCENARIO_LIMITS.pieces} pieces, and set-up puts ${total} on it.`,
      'Place fewer.',
    );
}
