// The rules of a format or a mission: what the squad as a whole may hold.
import { shipType } from '../catalog/index.js';
import { pricedEntry } from './cost.js';
import type { Entry, Roster } from './roster.js';
import type { SquadRules } from './rules.js';
import type { Ship } from './ships.js';
import type { Violation } from './verdict.js';
import { FACTION_NAMES, factionNames } from './words.js';

const WHOLE_SQUAD = '/pilots';

export function checkPoints(points: number, { points: limit }: SquadRules, violations: Violation[]): void {
  if (limit === null || points <= limit) return;
  const message = `The squad costs ${points} points, ${points - limit} over the limit of ${limit}.`;
  violations.push({ code: 'over-points', path: WHOLE_SQUAD, message });
}

/** The rules for putting one pilot card on the table at all. */
function checkPilot(entry: Entry, ship: Ship, rules: SquadRules, violations: Violation[]): void {
  const { pilot, written } = entry;
  if (!pilot) return;
  const { path } = written;
  const { size, section } = shipType(pilot.ship);
  if (!pilot.purchasable) {
    const message = `${pilot.name} is never bought: another card brings it into play.`;
    violations.push({ code: 'restricted', path, message });
  }
  if (size === 'huge' && !rules.hugeShips) {
    violations.push({
      code: 'huge-ship',
      path,
      message: `${pilot.name} is a huge ship, and those are for epic games.`,
    });
  }
  if (section && ship.length === 1) {
    const id = written.multisectionId === undefined ? '' : ' with the same "multisection_id"';
    const message = `${pilot.name} is half a ship; it needs its ${section.end === 'fore' ? 'aft' : 'fore'} section${id}.`;
    violations.push({ code: 'unpaired-section', path, message });
  }
}

function checkShipCounts(entries: readonly Entry[], { shipsOfOneType }: SquadRules, violations: Violation[]): void {
  if (!shipsOfOneType) return;
  const counts = new Map<string, number>();
  for (const { pilot, written } of entries) {
    if (!pilot) continue;
    const { size, name } = shipType(pilot.ship);
    const count = (counts.get(pilot.ship) ?? 0) + 1;
    counts.set(pilot.ship, count);
    if (size === 'huge' || count <= shipsOfOneType[size]) continue;
    const message = `A squad may hold ${shipsOfOneType[size]} ${size} ships of one type; this is ${name} number ${count}.`;
    violations.push({ code: 'over-ship-limit', path: written.path, message });
  }
}

function checkEpicPoints(entries: readonly Entry[], { epicPoints: limit }: SquadRules, violations: Violation[]): void {
  if (limit === null) return;
  const total = entries.reduce((sum, { pilot }) => sum + (pilot ? shipType(pilot.ship).epicPoints : 0), 0);
  if (total <= limit) return;
  const message = `The squad's huge ships come to ${total} epic points; the limit is ${limit}.`;
  violations.push({ code: 'over-epic-points', path: WHOLE_SQUAD, message });
}

export function checkShips(
  { entries }: Roster,
  ships: readonly Ship[],
  rules: SquadRules,
  violations: Violation[],
): void {
  if (entries.length === 0) violations.push({ code: 'empty', path: WHOLE_SQUAD, message: 'A squad needs a pilot.' });
  checkEpicPoints(entries, rules, violations);
  checkShipCounts(entries, rules, violations);
  for (const ship of ships) for (const entry of ship) checkPilot(entry, ship, rules, violations);
}

function checkRepeats(entries: readonly Entry[], { alongside = [] }: SquadRules, violations: Violation[]): void {
  const taken = new Set(alongside.flatMap(({ pilots }) => pilots.map(({ name }) => name)));
  for (const { pilot, written } of entries) {
    if (!pilot) continue;
    const message = `${pilot.name} flies for this side already, and no pilot may be repeated.`;
    if (taken.has(pilot.xws) && !pilot.unique)
      violations.push({ code: 'mission-constraint', path: written.path, message });
    taken.add(pilot.xws);
  }
}

export function checkMission({ faction, entries }: Roster, rules: SquadRules, violations: Violation[]): void {
  if (rules.factions && !rules.factions.includes(faction)) {
    const message = `This side needs a squad that is ${factionNames(rules.factions)}, not ${FACTION_NAMES[faction]}.`;
    violations.push({ code: 'wrong-faction', path: '/faction', message });
  }
  if (rules.noRepeats) checkRepeats(entries, rules, violations);
  for (const { message, index } of rules.constraints?.(entries.flatMap((entry) => pricedEntry(entry) ?? [])) ?? []) {
    const path = (index === undefined ? undefined : entries[index]?.written.path) ?? WHOLE_SQUAD;
    violations.push({ code: 'mission-constraint', path, message });
  }
}
