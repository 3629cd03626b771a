import { type Faction, FACTIONS, type PilotCard, pilotCard, pilotKey, shipType, SLOTS } from '../catalog/index.js';
import { entryCost } from './cost.js';
import type { Entry, Roster } from './roster.js';
import type { SquadRules } from './rules.js';
import { sectionOf, type Ship } from './ships.js';
import { flatten, slotCalled, wholeShip } from './spelling.js';
import { XWS_VERSION, type XwsPilot, type XwsSquad } from './xws.js';

function list(upgrades: Record<string, string[]>, key: string, id: string): void {
  if (Object.hasOwn(upgrades, key)) upgrades[key]?.push(id);
  else upgrades[key] = [id];
}

function writeUpgrades({ equipped, unknownUpgrades }: Entry): XwsPilot['upgrades'] {
  const upgrades: Record<string, string[]> = {};
  const inBarOrder = equipped.toSorted((one, other) => SLOTS.indexOf(one.card.slot) - SLOTS.indexOf(other.card.slot));
  for (const { card } of inBarOrder) list(upgrades, card.slot, card.xws);
  for (const { key, id } of unknownUpgrades) list(upgrades, slotCalled(key) ?? (flatten(key) || 'unknown'), id);
  return upgrades;
}

function writePilot(entry: Entry, points: number, twoSectionShips: readonly Ship[]): XwsPilot {
  const { pilot, written } = entry;
  const xws: XwsPilot = pilot
    ? { name: pilot.xws, ship: wholeShip(pilot.ship), points }
    : { name: written.name, ship: written.ship ?? '', points };
  if (entry.equipped.length + entry.unknownUpgrades.length > 0) xws.upgrades = writeUpgrades(entry);
  if (sectionOf(entry)) xws.multisection_id = twoSectionShips.findIndex((ship) => ship.includes(entry));
  return xws;
}

/** Pilots keep their places, since paths and a mission's marks count by them. */
export function writeXws(roster: Roster, ships: readonly Ship[], rules: Pick<SquadRules, 'cost'>): XwsSquad {
  const { name, description, faction, obstacles, damageDeck } = roster;
  const twoSectionShips = ships.filter((ship) => ship.some(sectionOf));
  const pilots = roster.entries.map((entry) => writePilot(entry, entryCost(entry, rules), twoSectionShips));
  const points = pilots.reduce((sum, pilot) => sum + (pilot.points ?? 0), 0);
  const xws: XwsSquad = { version: XWS_VERSION, faction, points, pilots };
  if (name !== undefined) xws.name = name;
  if (description !== undefined) xws.description = description;
  if (obstacles.length > 0) xws.obstacles = obstacles;
  if (damageDeck) xws.damagedeck = damageDeck;
  return xws;
}

/**
 * The card of a canonical entry: that of the squad's faction, if there is one. A section's card is filed under the
 * section, which its pilot id names.
 */
export function pilotOf(faction: Faction, { name, ship }: XwsPilot): PilotCard {
  const keyFor = (its: Faction): string => pilotKey(its, shipType.find(name)?.section?.of === ship ? name : ship, name);
  return pilotCard(keyFor([faction, ...FACTIONS].find((its) => pilotCard.find(keyFor(its))) ?? faction));
}
