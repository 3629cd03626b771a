// A document's sides, as the forces that they may bring.
import type { Faction, PilotCard } from '../../catalog/index.js';
import type { SideId } from '../../core/index.js';
import { slot } from '../kit/index.js';
import type { ForceSquad, MissionSide, Options, SquadSlot, Variant } from '../mission.js';
import type { Force, Scenario, ShipList, Squad } from './format/index.js';
import { SCENARIO_LIMITS } from './limits.js';
import { beforePlay } from './reading.js';
import { sampleFor } from './samples.js';
import { clamp, listOf, own, type Script } from './script.js';
import { seatRangeOf, seatsOf } from './seats.js';
import { factionsOf, linesOf, type ListedShip, shipOf, xwsOf } from './ship-lines.js';
import { buildOf, summaryOf } from './squad-limits.js';
import type { Reading } from './table.js';

/** As many as a request may carry. */
export const MOST_SQUADS = 12;

export function forcesOf({ sides, squad: usual = {} }: Scenario, side: SideId): Force[] {
  const { forces, ships, squad } = own(sides, side) ?? {};
  return forces ?? [ships || squad ? { ships, squad } : { squad: usual }];
}

export const roomFor = ({ scenario, bounded }: Script): number =>
  bounded ? Math.floor(SCENARIO_LIMITS.startingShips / Object.keys(scenario.sides).length) : Infinity;

const pointsOf = (read: Reading, { points = 100 }: Squad): number =>
  clamp(read.number(points), 0, SCENARIO_LIMITS.squadPoints);

export function copiesOf({ script, table, scope }: Reading, { count = 1 }: Squad): number {
  return count === 'one-per-seat' ? Math.max(1, seatsOf(script.scenario, table.options, scope.side ?? '')) : count;
}

function shipsIn(read: Reading, list: ShipList, factions: readonly Faction[]): (ListedShip & { mark?: string })[] {
  const lines = linesOf(read, list).slice(0, SCENARIO_LIMITS.startingShips + 1);
  const flyingFor = (wanted: readonly Faction[]): ReturnType<typeof shipsIn> =>
    lines.flatMap(({ ship, mark }) => listOf(shipOf(ship, wanted)).map((found) => ({ ...found, mark })));
  // Some pilots fly for two factions, so one that has them all is looked for first.
  const alike = factions.find((faction) => flyingFor([faction]).every(({ pilot }) => pilot.faction === faction));
  return flyingFor(alike ? [alike] : factions);
}

/** A squad has one faction and one role, so listed ships are as many squads as they need. */
function listedSquads(ships: ReturnType<typeof shipsIn>): ForceSquad[] {
  const runs: (typeof ships)[] = [];
  for (const ship of ships) {
    const run = runs.at(-1);
    if (run?.[0]?.pilot.faction === ship.pilot.faction && run[0].mark === ship.mark) run.push(ship);
    else runs.push([ship]);
  }
  return runs.map((run) => ({
    ...(run[0]?.mark && { role: run[0].mark }),
    xws: xwsOf(run[0]?.pilot.faction ?? 'rebel', run),
  }));
}

function variantOf(read: Reading, side: SideId, force: Force): Variant {
  const { scenario } = read.script;
  const factions = factionsOf(scenario, side);
  const listed = shipsIn(read, force.ships ?? [], factions);
  const squads = listOf(force.squad)
    .flatMap((squad) => Array.from({ length: copiesOf(read, squad) }, () => squad))
    .slice(0, MOST_SQUADS);
  const room = Math.max(1, Math.floor((roomFor(read.script) - listed.length) / squads.length));
  const first = Object.keys(scenario.sides).indexOf(side) % factions.length;
  const taken: PilotCard[] = listed.map(({ pilot }) => pilot);
  const built = squads.map((squad): SquadSlot => {
    const points = pointsOf(read, squad);
    const ships = squad.sample
      ? shipsIn(read, squad.sample, factions)
      : sampleFor(squad, [...factions.slice(first), ...factions.slice(0, first)], points, room, taken).map((pilot) => ({
          pilot,
          upgrades: [],
        }));
    taken.push(...ships.map(({ pilot }) => pilot));
    const marks =
      squad.marks && Object.fromEntries(squad.marks.map((mark, index) => [mark, index % Math.max(1, ships.length)]));
    const faction = ships.map(({ pilot }) => pilot.faction).find((one) => factions.includes(one)) ?? factions[0];
    return slot(points, xwsOf(faction ?? 'rebel', ships), { ...buildOf(squad, room), role: squad.role, marks });
  });
  const words = [
    ...(listed.length > 0 ? [`${listed.map(({ pilot }) => pilot.name).join(', ')}.`] : []),
    ...listOf(force.squad).map((squad) => summaryOf(squad, pointsOf(read, squad), copiesOf(read, squad))),
  ];
  return {
    id: force.id ?? (built.length > 0 ? 'built' : 'preset'),
    summary: force.text ?? (words.join(' ') || 'No ships at the start.'),
    ...(listed.length > 0 && { listed: listedSquads(listed) }),
    ...(built.length > 0 && { built }),
  };
}

/** All of a force that options can change. */
function numbersOf(read: Reading, { ships = [], squad }: Force): number[] {
  const countsIn = (list: ShipList): number[] =>
    list.map((entry) => (typeof entry === 'string' ? 1 : read.number(entry.count ?? 1)));
  return [
    ...countsIn(ships),
    ...listOf(squad).flatMap((one) => [pointsOf(read, one), copiesOf(read, one), ...countsIn(one.sample ?? [])]),
  ];
}

/** The same force under other options is the same object, as long as few have been asked for. */
function variantsOf(script: Script, side: SideId): MissionSide['variants'] {
  const known = new Map<string, Variant>();
  return (options) =>
    forcesOf(script.scenario, side).flatMap((force, index) => {
      const read = (): Reading => beforePlay(script, options, side);
      if (!read().holds(force.if)) return [];
      const key = [index, ...numbersOf(read(), force)].join();
      const variant = known.get(key) ?? variantOf(read(), side, force);
      if (known.size < SCENARIO_LIMITS.readyForces) known.set(key, variant);
      return variant;
    });
}

export const sidesOf = (script: Script): MissionSide[] =>
  Object.entries(script.scenario.sides).map(([id, side]) => ({
    id,
    factions: factionsOf(script.scenario, id),
    minSeats: seatRangeOf(side).least,
    maxSeats: seatRangeOf(side).most,
    ...(side.optional && { optional: true }),
    ...(side.bot && { bot: true }),
    variants: variantsOf(script, id),
  }));

/** What a side's default force may cost, which is what the whole of it is worth to its enemy. */
export function pointLimitOf(script: Script, side: SideId, options: Options): number {
  const read = beforePlay(script, options, side);
  const force = forcesOf(script.scenario, side).find((offered) => read.holds(offered.if));
  return listOf(force?.squad).reduce((sum, squad) => sum + pointsOf(read, squad) * copiesOf(read, squad), 0);
}
