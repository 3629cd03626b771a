// Ships as a document writes them: "lukeskywalker r2d2".
import { type Faction, type PilotCard, PILOTS, upgradeCard, type UpgradeCard } from '../../catalog/index.js';
import type { XwsPilot, XwsSquad } from '../../squad/index.js';
import type { Scenario, ShipEntry, ShipLine } from './format/index.js';
import { factionsOfSide } from '../kit/index.js';
import { clamp, listOf, own } from './script.js';
import type { Reading } from './table.js';

export interface ListedShip {
  pilot: PilotCard;
  upgrades: UpgradeCard[];
}

export const wordsOf = (line: ShipLine): string[] => line.toLowerCase().split(/\s+/).filter(Boolean);

const BY_ID = new Map<string, PilotCard[]>();
for (const pilot of PILOTS) {
  for (const id of [pilot.xws, `${pilot.ship}/${pilot.xws}`, pilot.key])
    BY_ID.set(id, [...(BY_ID.get(id) ?? []), pilot]);
}

export const factionsOf = ({ sides }: Scenario, side: string): readonly Faction[] =>
  own(sides, side)?.factions ?? factionsOfSide(side);

/** The cards that an id could mean: those of these factions, if any is. */
export function pilotsCalled(id: string, factions: readonly Faction[]): PilotCard[] {
  const all = BY_ID.get(id) ?? [];
  const preferred = factions.flatMap((wanted) => all.filter(({ faction }) => faction === wanted));
  return preferred.length > 0 ? preferred : all;
}

export function shipOf(line: ShipLine, factions: readonly Faction[]): ListedShip | undefined {
  const [id = '', ...cards] = wordsOf(line);
  const [pilot] = pilotsCalled(id, factions);
  return pilot && { pilot, upgrades: cards.flatMap((xws) => upgradeCard.find(xws) ?? []) };
}

const MOST_ALIKE = 30;

/** One entry for each ship. */
export function linesOf(read: Reading, list: ShipLine | ShipEntry | (ShipLine | ShipEntry)[]): ShipEntry[] {
  return listOf(list).flatMap((given) => {
    const { count = 1, ...entry } = typeof given === 'string' ? { ship: given } : given;
    return Array.from({ length: clamp(read.number(count), 0, MOST_ALIKE) }, () => entry);
  });
}

export function xwsOf(faction: Faction, ships: readonly ListedShip[]): XwsSquad {
  const pilots = ships.map(({ pilot, upgrades: cards }): XwsPilot => {
    const upgrades: XwsPilot['upgrades'] = {};
    for (const { slot, xws } of cards) (upgrades[slot] ??= []).push(xws);
    return { name: pilot.xws, ship: pilot.ship, upgrades };
  });
  return { faction, pilots };
}
