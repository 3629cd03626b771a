// What a document's squad asks of the ships in it.
import { type PilotCard, shipType, upgradeCard, type UpgradeCard, wholeShipOf } from '../../catalog/index.js';
import { FORMATS, type SquadRules } from '../../squad/index.js';
import { type Build, type Demand, demand, eachShip, shipCount } from '../kit/index.js';
import type { CardFilter, HouseRule, Squad } from './format/index.js';
import { listOf } from './script.js';
import { pilotsCalled } from './ship-lines.js';

export function fitsCards(
  { size, shipType: types, pilot: pilots, unique, upgrade }: CardFilter,
  { pilot, upgrades = [] }: { pilot: PilotCard; upgrades?: readonly UpgradeCard[] },
): boolean {
  const type = shipType(pilot.ship);
  return (
    type.size === (size ?? type.size) &&
    pilot.unique === (unique ?? pilot.unique) &&
    (types === undefined || listOf(types).includes(wholeShipOf(type))) &&
    (pilots === undefined || listOf(pilots).includes(pilot.xws)) &&
    (upgrade === undefined || upgrades.some(({ xws }) => xws === upgrade))
  );
}

/** As in "a small, unique X-wing with R2-D2". */
function describe({ size, shipType: types, pilot, unique, upgrade }: CardFilter): string {
  const kind = listOf(types).map((id) => shipType.find(id)?.name ?? id);
  const flownBy = listOf(pilot).map((id) => pilotsCalled(id, [])[0]?.name ?? id);
  return [
    'a',
    size,
    kind.length > 0 ? `ship of the type ${kind.join(' or ')}` : 'ship',
    flownBy.length > 0 && `flown by ${flownBy.join(' or ')}`,
    unique !== undefined && `with a ${unique ? 'unique' : 'generic'} pilot`,
    upgrade && `that has ${upgradeCard.find(upgrade)?.name ?? upgrade}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function shipRangeOf({ ships }: Squad): { least: number; most: number } {
  if (typeof ships === 'number') return { least: ships, most: ships };
  return { least: ships?.atLeast ?? 1, most: ships?.atMost ?? Infinity };
}

/** `room` is the most ships that the referee has room for. */
function demandsOf(squad: Squad, room: number): Demand[] {
  const { only, needs = [], banned = [], ships } = squad;
  const { least, most } = shipRangeOf(squad);
  return [
    ...(ships === undefined ? [] : [shipCount(least, most)]),
    demand(`This scenario has room for at most ${room} ships in this squad`, ({ length }) => length <= room),
    ...listOf(only).map((filter) => eachShip(`it must be ${describe(filter)}`, (entry) => fitsCards(filter, entry))),
    ...needs.map((filter) =>
      demand(`This squad needs ${describe(filter)}`, (entries) => entries.some((entry) => fitsCards(filter, entry))),
    ),
    ...banned.map((filter) => eachShip(`${describe(filter)} is banned`, (entry) => !fitsCards(filter, entry))),
  ];
}

function houseRulesOf(rules: readonly HouseRule[], marks: Record<string, number>): Pick<SquadRules, 'slots' | 'cost'> {
  const binding = (index: number): HouseRule[] => rules.filter(({ mark }) => !mark || marks[mark] === index);
  return {
    slots: ({ index }, printed) =>
      binding(index).reduce(
        (bar, { slots = [], extraSlots = [] }) => [
          ...bar.filter((kind) => !slots.includes(kind)),
          ...slots,
          ...extraSlots,
        ],
        printed,
      ),
    cost: ({ index, pilot, upgradePoints }, usual) => {
      const priced = binding(index).filter((rule) => (rule.pilotCostTimes ?? rule.freeUpgradePoints) !== undefined);
      const times = priced.findLast((rule) => rule.pilotCostTimes !== undefined)?.pilotCostTimes ?? 1;
      const free = priced.reduce((sum, rule) => sum + (rule.freeUpgradePoints ?? 0), 0);
      return priced.length === 0 ? usual : times * pilot.points + Math.max(0, upgradePoints - free);
    },
  };
}

export function buildOf(squad: Squad, room: number): Pick<Build, 'demands' | 'changes'> {
  const { hugeShips, mixedFactions, noRepeats, houseRules = [] } = squad;
  const { points: _, ...epic } = FORMATS.epic;
  return {
    demands: demandsOf(squad, room),
    changes: (marks) => ({
      ...(hugeShips && epic),
      ...(houseRules.length > 0 && houseRulesOf(houseRules, marks)),
      mixedFactions,
      noRepeats,
    }),
  };
}

export function summaryOf(squad: Squad, points: number, count: number): string {
  const { least, most } = shipRangeOf(squad);
  const ships = least === most ? `${least}` : most === Infinity ? `at least ${least}` : `${least} to ${most}`;
  return [
    `${count === 1 ? 'Any squad' : `${count} squads, each`} of up to ${points} points${squad.ships === undefined ? '' : `, in ${ships} ${most === 1 ? 'ship' : 'ships'}`}.`,
    ...listOf(squad.only).map((filter) => `Each ship must be ${describe(filter)}.`),
    ...listOf(squad.needs).map((filter) => `It needs ${describe(filter)}.`),
    ...listOf(squad.banned).map((filter) => `It may not have ${describe(filter)}.`),
    ...listOf(squad.marks).map((mark) => `One ship is marked "${mark}".`),
    ...(squad.noRepeats ? ['No pilot is repeated.'] : []),
    ...(squad.mixedFactions ? ['Factions may be mixed.'] : []),
    ...(squad.hugeShips ? ['Huge ships are allowed.'] : []),
  ].join(' ');
}
