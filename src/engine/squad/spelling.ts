// Every way that people and older tools write a faction, a slot, a ship or a card.
import {
  type Faction,
  FACTIONS,
  type PilotCard,
  PILOTS,
  SHIP_TYPES,
  shipType,
  type ShipType,
  type Slot,
  SLOTS,
  type UpgradeCard,
  UPGRADES,
} from '../catalog/index.js';
import { SLOT_NAMES } from './words.js';

const OTHER_FACTION_NAMES: Record<Faction, string[]> = {
  rebel: ['rebels', 'rebelalliance', 'resistance'],
  imperial: ['imperials', 'empire', 'galacticempire', 'firstorder'],
  scum: ['scumandvillainy', 'scumvillainy'],
};

const OTHER_SLOT_KEYS: Partial<Record<Slot, string[]>> = {
  ept: ['elitepilottalent', 'elitetalent', 'talent'],
  amd: ['astromechdroid'],
  samd: ['salvagedastromechdroid'],
  system: ['systemupgrade'],
  turret: ['turretweapon'],
  bomb: ['bombmine', 'bombs'],
  cannon: ['cannons'],
  torpedo: ['torpedoes'],
  missile: ['missiles'],
};

const OLD_SHIP_IDS: Record<string, string[]> = {
  yt2400: ['yt2400freighter'],
  m3ainterceptor: ['m3ascykinterceptor'],
  tieadvprototype: ['tieadvancedprototype'],
  tieadvanced: ['tieadv'],
};

// The ids that spelled out an abbreviation are the cards' full names, which every card answers to anyway.
const OLD_PILOT_IDS: Record<string, string[]> = {
  lieutenantlorrir: ['ltlorrir'],
  graysquadronpilot: ['greysquadronpilot'],
  tetrancowall: ['tetrancowell'],
  wullffwarro: ['wullfwarro'],
  maarekstele: ['maarekstele-swx52'],
  sabinewren: ['sabinewren-swx59'],
};

const OLD_UPGRADE_IDS: Record<string, string[]> = {
  protonbombs: ['protonbomb'],
  slavei: ['slave1'],
};

/** The XWS way from a printed name to an id: lower case, accents flattened, letters and digits only. */
export const flatten = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');

/** Finds the items that go by a spelling, in catalogue order, so that a reprint follows the card it is named after. */
function speller<T>(items: readonly T[], spellingsOf: (item: T) => string[]): (text: string) => readonly T[] {
  const index = new Map<string, T[]>();
  for (const item of items) {
    for (const spelling of new Set(spellingsOf(item).map(flatten))) {
      index.set(spelling, [...(index.get(spelling) ?? []), item]);
    }
  }
  return (text) => index.get(text) ?? index.get(flatten(text)) ?? [];
}

/** The id that XWS gives a ship: both sections of a corvette are one ship. */
export const wholeShip = (ship: string): string => shipType(ship).section?.of ?? ship;

export const spellingsOfShip = ({ xws, name }: ShipType): string[] => [
  xws,
  name,
  wholeShip(xws),
  ...(OLD_SHIP_IDS[xws] ?? []),
];

export const spellingsOfPilot = ({ xws, name }: PilotCard): string[] => [xws, name, ...(OLD_PILOT_IDS[xws] ?? [])];

export const spellingsOfUpgrade = ({ xws, name, faces }: UpgradeCard): string[] => [
  xws,
  name,
  ...faces.map((face) => face.name),
  ...(OLD_UPGRADE_IDS[xws] ?? []),
];

const factionsCalled = speller(FACTIONS, (faction) => [faction, ...OTHER_FACTION_NAMES[faction]]);
const slotsCalled = speller(SLOTS, (slot) => [slot, SLOT_NAMES[slot], ...(OTHER_SLOT_KEYS[slot] ?? [])]);
const shipsCalled = speller(SHIP_TYPES, spellingsOfShip);

export const factionCalled = (text: string): Faction | undefined => factionsCalled(text)[0];

export const slotCalled = (text: string): Slot | undefined => slotsCalled(text)[0];

/** The XWS id of the whole ship. */
export function shipCalled(text: string): string | undefined {
  const [ship] = shipsCalled(text);
  return ship && wholeShip(ship.xws);
}

export const pilotsCalled = speller(PILOTS, spellingsOfPilot);

export const upgradesCalled = speller(UPGRADES, spellingsOfUpgrade);

/** The name that the unique rule compares: the id without a reprint's product code. */
export function uniqueName({ xws }: PilotCard | UpgradeCard): string {
  const suffix = xws.indexOf('-');
  return suffix < 0 ? xws : xws.slice(0, suffix);
}
