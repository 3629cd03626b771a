// From the words of a document to cards.
import {
  CORE_DAMAGE_DECKS,
  type DamageDeckId,
  type Faction,
  obstacle,
  type PilotCard,
  type UpgradeCard,
} from '../catalog/index.js';
import { readDocument, type WrittenPilot, type WrittenSquad, type WrittenUpgrade } from './document.js';
import { type Names, names } from './names.js';
import { flatten, pilotsCalled, shipCalled, slotCalled, upgradesCalled, wholeShip } from './spelling.js';
import type { SquadWarning, Violation } from './verdict.js';
import { counted, either, shipName, SLOT_NAMES } from './words.js';

export interface Equipped {
  card: UpgradeCard;
  path: string;
}

export interface Entry {
  index: number;
  /** Null when the document names no one pilot. */
  pilot: PilotCard | null;
  equipped: readonly Equipped[];
  unknownUpgrades: readonly WrittenUpgrade[];
  written: WrittenPilot;
}

export interface Roster {
  faction: Faction;
  name: string | undefined;
  description: string | undefined;
  entries: readonly Entry[];
  obstacles: string[];
  damageDeck: DamageDeckId | undefined;
  /** The ids that name no card. */
  violations: Violation[];
  warnings: SquadWarning[];
}

type Findings = Pick<Roster, 'violations' | 'warnings'>;

/** A suggestion searches the whole catalogue, so a document full of nonsense gets only so many. */
const MOST_SUGGESTIONS = 20;

/** No suggestion is better than a wrong one, so cards of several names that fit equally well give none. */
function reportUnknown<Card extends PilotCard | UpgradeCard>(
  { violations }: Findings,
  violation: Violation,
  search: { id: string; among: Names<Card>; fits: (card: Card) => boolean },
): void {
  const [meant, ...others] = violations.length < MOST_SUGGESTIONS ? search.among.suggest(search.id, search.fits) : [];
  if (!meant || others.some(({ name }) => name !== meant.name)) violations.push(violation);
  else
    violations.push({
      ...violation,
      message: `${violation.message} Did you mean "${meant.xws}" (${meant.name})?`,
      suggestion: meant.xws,
    });
}

/** A reprint shares its printed name with the first card, whose id that name also spells. */
function warnOfNamesake(text: string, path: string, cards: readonly (PilotCard | UpgradeCard)[], to: Findings): void {
  const [first, reprint] = cards;
  if (!first || !reprint || (text !== first.name && text.toLowerCase() === first.xws)) return;
  const [read, other] = [first, reprint].map((card) => `"${card.xws}" (${counted(card.points, 'point')})`);
  const message = `Two cards are named ${first.name}. This was read as ${read ?? ''}; the other is ${other ?? ''}.`;
  to.warnings.push({ code: 'ambiguous-name', path, message });
}

/** The items that pass the test, or all of them if none does. */
function preferring<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  if (items.length < 2) return items;
  const preferred = items.filter(test);
  return preferred.length > 0 ? preferred : items;
}

function shipsOf(pilots: readonly PilotCard[]): string {
  return either([...new Set(pilots.map((pilot) => `the ${shipName(pilot)} ("${wholeShip(pilot.ship)}")`))]);
}

const ofFaction = (pilots: readonly PilotCard[], faction: Faction): readonly PilotCard[] =>
  preferring(pilots, (pilot) => pilot.faction === faction);

/** `fitting` are the pilots that the name and ship allow: none, or those of several ships. */
function reportPilot(written: WrittenPilot, faction: Faction, fitting: readonly PilotCard[], findings: Findings): void {
  const { name, ship = '', path } = written;
  const code = 'unknown-pilot';
  const named = ofFaction(pilotsCalled(name), faction);
  const [namesake] = named;
  if (!namesake) {
    const shipId = shipCalled(ship);
    const fits = (card: PilotCard): boolean =>
      card.faction === faction && (shipId === undefined || wholeShip(card.ship) === shipId);
    const violation = { code, path, message: `No pilot is called "${name}".` } as const;
    reportUnknown(findings, violation, { id: name, among: names().pilots, fits });
  } else if (fitting.length > 0) {
    const message = `${namesake.name} is ambiguous without a "ship": it could be ${shipsOf(fitting)}.`;
    findings.violations.push({ code, path, message });
  } else {
    findings.violations.push({ code, path, message: `${namesake.name} flies ${shipsOf(named)}, not "${ship}".` });
  }
}

/** A printed name may be that of two cards, which a cost, with or without the upgrades, tells apart. An id is one card. */
function atStatedCost(pilots: readonly PilotCard[], { name, points, upgrades }: WrittenPilot): readonly PilotCard[] {
  if (pilots.length < 2 || pilots.some(({ xws }) => xws === name)) return pilots;
  const equipment = upgrades.reduce((sum, { id }) => sum + (upgradesCalled(id)[0]?.points ?? 0), 0);
  const whole = preferring(pilots, (pilot) => pilot.points + equipment === points);
  return preferring(whole, (pilot) => pilot.points === points);
}

function findPilot(written: WrittenPilot, faction: Faction, findings: Findings): PilotCard | null {
  const { name, ship, path } = written;
  const shipId = ship === undefined ? undefined : shipCalled(ship);
  const flying = pilotsCalled(name).filter((pilot) => ship === undefined || wholeShip(pilot.ship) === shipId);
  const fitting = atStatedCost(ofFaction(flying, faction), written);
  const [pilot] = fitting;
  if (!pilot || fitting.some((other) => other.ship !== pilot.ship)) {
    reportPilot(written, faction, fitting, findings);
    return null;
  }
  if (pilot.faction === faction) warnOfNamesake(name, path, fitting, findings);
  return pilot;
}

function findUpgrade(
  { id, key, path }: WrittenUpgrade,
  faction: Faction,
  pilot: PilotCard | null,
  findings: Findings,
): UpgradeCard | undefined {
  const slot = slotCalled(key);
  const fitting = preferring(upgradesCalled(id), (card) => card.slot === slot);
  const [card] = fitting;
  if (!card) {
    const violation = { code: 'unknown-upgrade', path, message: `No upgrade is called "${id}".` } as const;
    const fits = (other: UpgradeCard): boolean =>
      other.slot === (slot ?? other.slot) &&
      other.factions?.includes(faction) !== false &&
      (!pilot || other.ships?.includes(pilot.ship) !== false);
    reportUnknown(findings, violation, { id, among: names().upgrades, fits });
    return undefined;
  }
  warnOfNamesake(id, path, fitting, findings);
  // Builders disagree on whether ordnance in a hardpoint is listed under the slot or under its own kind.
  const isOrdnanceInHardpoint = slot === 'hardpoint' && (card.slot === 'torpedo' || card.slot === 'missile');
  if (card.slot !== slot && key !== '' && !isOrdnanceInHardpoint) {
    const message = `${card.name} is listed under "${key}"; it was read as the ${SLOT_NAMES[card.slot]} upgrade ("${card.slot}").`;
    findings.warnings.push({ code: 'wrong-slot-key', path, message });
  }
  return card;
}

function readEntry(written: WrittenPilot, index: number, faction: Faction, findings: Findings): Entry {
  const pilot = findPilot(written, faction, findings);
  const equipped: Equipped[] = [];
  const unknownUpgrades: WrittenUpgrade[] = [];
  for (const upgrade of written.upgrades) {
    const card = findUpgrade(upgrade, faction, pilot, findings);
    if (card) equipped.push({ card, path: upgrade.path });
    else unknownUpgrades.push(upgrade);
  }
  return { index, pilot, equipped, unknownUpgrades, written };
}

const idIn = (value: unknown): string => (typeof value === 'string' ? flatten(value) : '');
const quoted = (value: unknown): string => (typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : 'This');

function findObstacles(listed: WrittenSquad['obstacles'], { warnings }: Findings): string[] {
  const ids: string[] = [];
  for (const { value, path } of listed) {
    const id = obstacle.find(idIn(value))?.xws;
    if (id === undefined) {
      const message = `${quoted(value)} is not an obstacle id such as "coreasteroid0", and was left out.`;
      warnings.push({ code: 'unknown-obstacle', path, message });
    } else if (ids.includes(id)) {
      warnings.push({ code: 'duplicate-obstacle', path, message: `"${id}" is listed again; it was kept once.` });
    } else ids.push(id);
  }
  return ids;
}

function findDamageDeck({ value, path }: WrittenSquad['damageDeck'], { warnings }: Findings): DamageDeckId | undefined {
  if (value === undefined || value === null || value === '') return undefined;
  const deck = CORE_DAMAGE_DECKS.find(({ id }) => id === idIn(value));
  if (!deck) {
    const message = `${quoted(value)} is not a damage deck ("core" or "core2"), and was left out.`;
    warnings.push({ code: 'unknown-damage-deck', path, message });
  }
  return deck?.id;
}

export function readRoster(document: unknown): Roster {
  const { faction, name, description, pilots, obstacles, damageDeck } = readDocument(document);
  const findings: Findings = { violations: [], warnings: [] };
  return {
    faction,
    name,
    description,
    entries: pilots.map((pilot, index) => readEntry(pilot, index, faction, findings)),
    obstacles: findObstacles(obstacles, findings),
    damageDeck: findDamageDeck(damageDeck, findings),
    violations: findings.violations,
    warnings: findings.warnings,
  };
}
