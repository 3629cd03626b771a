// The shape of an XWS document. Nothing here knows a card.
import type { Faction } from '../catalog/index.js';
import { factionCalled, flatten } from './spelling.js';

export const SQUAD_LIMITS = {
  pilots: 50,
  upgradesPerPilot: 30,
  obstacles: 30,
  /** Characters in a squad's name, in its description, and in any id or key. */
  name: 200,
  description: 10_000,
  id: 100,
  squadsPerContainer: 200,
  /** Pilots and upgrades in all the squads of a container. */
  cardsPerContainer: 12_000,
  /** Characters in a pasted list, and words on one line of it. */
  pastedText: 50_000,
  pastedLine: 300,
  /** Violations, and likewise warnings, that one verdict lists. */
  findings: 100,
  /** Violations in a squad that options are asked for. Each one is found again for every card that is tried. */
  violationsInProgress: 30,
} as const;

export type UnreadableCode = 'not-xws' | 'second-edition' | 'unknown-faction' | 'over-limit';

/** The document is not first-edition XWS, or is past one of the limits. */
export class UnreadableSquad extends Error {
  override readonly name = 'UnreadableSquad';

  constructor(
    readonly code: UnreadableCode,
    message: string,
    /** A JSON Pointer to the cause. */
    readonly path = '',
  ) {
    super(message);
  }
}

export interface WrittenUpgrade {
  id: string;
  /** The key that it is listed under; empty in a bare list of upgrades. */
  key: string;
  path: string;
}

export interface WrittenPilot {
  name: string;
  ship: string | undefined;
  upgrades: WrittenUpgrade[];
  multisectionId: string | undefined;
  /** What the document says that it costs. */
  points?: number;
  path: string;
}

/** A squad in its author's spelling. */
export interface WrittenSquad {
  faction: Faction;
  name: string | undefined;
  description: string | undefined;
  pilots: WrittenPilot[];
  obstacles: { value: unknown; path: string }[];
  damageDeck: { value: unknown; path: string };
}

type Fields = Record<string, unknown>;

const SECOND_EDITION_ONLY_FACTIONS = ['galacticrepublic', 'separatistalliance'];
const SECOND_EDITION_FACTIONS = ['rebelalliance', 'galacticempire', 'scumandvillainy', 'resistance', 'firstorder'];
const SECOND_EDITION_SLOTS = ['talent', 'forcepower', 'sensor', 'configuration', 'gunner', 'device'];

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isAbsent = (value: unknown): value is null | undefined => value === undefined || value === null;

function kindOf(value: unknown): string {
  if (isAbsent(value)) return 'empty';
  if (isList(value)) return 'a list';
  return isObject(value) ? 'an object' : typeof value === 'string' ? 'text' : `a ${typeof value}`;
}

function misshapen(what: string, wanted: string, value: unknown, path: string): UnreadableSquad {
  const fault = value === undefined ? `is missing; it must be ${wanted}` : `must be ${wanted}, but is ${kindOf(value)}`;
  return new UnreadableSquad('not-xws', `${what}${path && ` (${path})`} ${fault}.`, path);
}

function checkLimit(count: number, limit: number, what: string, path: string): void {
  if (count > limit)
    throw new UnreadableSquad('over-limit', `${path} has ${count} ${what}; the most is ${limit}.`, path);
}

const within = (path: string, key: string): string =>
  `${path}/${/[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;

/** A field by its XWS key, which the document may have written with capitals or spaces. */
function field(fields: Fields, key: string, path: string): { value: unknown; path: string } {
  const written = key in fields ? key : (Object.keys(fields).find((other) => isSpellingOf(key, other)) ?? key);
  return { value: fields[written], path: written === key ? `${path}/${key}` : within(path, written) };
}

const isSpellingOf = (key: string, written: string): boolean =>
  written.length <= SQUAD_LIMITS.id && /[^a-z]/.test(written) && flatten(written) === key.replace('_', '');

function textOf(value: unknown, what: string, limit: number, path: string): string | undefined {
  if (isAbsent(value)) return undefined;
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') throw misshapen(what, 'text', value, path);
  if (value.length > limit) checkLimit(Array.from(value).length, limit, 'characters', path);
  if (/[\0\p{Surrogate}]/u.test(value)) {
    throw new UnreadableSquad('not-xws', `${what} (${path}) holds a null character or broken Unicode.`, path);
  }
  return value;
}

/** A blank id counts as none. */
function idOf({ value, path }: { value: unknown; path: string }, what: string): string | undefined {
  return textOf(value, what, SQUAD_LIMITS.id, path)?.trim() || undefined;
}

/** One card may stand where a list of them belongs. */
function addUpgrades(found: WrittenUpgrade[], cards: unknown, key: string, listPath: string): void {
  (isList(cards) ? cards : [cards]).forEach((value, place) => {
    const path = isList(cards) ? `${listPath}/${place}` : listPath;
    const id = idOf({ value, path }, 'An upgrade');
    if (id !== undefined) found.push({ id, key, path });
  });
}

function readUpgrades(upgrades: unknown, path: string): WrittenUpgrade[] {
  const found: WrittenUpgrade[] = [];
  if (isObject(upgrades)) {
    // XWS lets any dictionary hold a builder's own data.
    for (const key of Object.keys(upgrades).filter((other) => other !== 'vendor')) {
      addUpgrades(found, upgrades[key], idOf({ value: key, path }, 'A slot key') ?? '', within(path, key));
    }
  } else if (isList(upgrades)) addUpgrades(found, upgrades, '', path);
  else if (!isAbsent(upgrades) && upgrades !== '') {
    throw misshapen('"upgrades"', 'an object such as {"ept": ["predator"]}', upgrades, path);
  }
  checkLimit(found.length, SQUAD_LIMITS.upgradesPerPilot, 'upgrades', path);
  return found;
}

function readPilot(pilot: unknown, path: string): WrittenPilot {
  if (!isObject(pilot)) throw misshapen('A pilot', 'an object with a "name" and a "ship"', pilot, path);
  const nameField = field(pilot, 'name', path);
  const name = idOf(nameField, "A pilot's name");
  if (name === undefined) throw misshapen("A pilot's name", 'an id such as "lukeskywalker"', undefined, nameField.path);
  const upgrades = field(pilot, 'upgrades', path);
  return {
    name,
    ship: idOf(field(pilot, 'ship', path), "A pilot's ship"),
    upgrades: readUpgrades(upgrades.value, upgrades.path),
    multisectionId: idOf(field(pilot, 'multisection_id', path), '"multisection_id"'),
    points: typeof pilot.points === 'number' ? pilot.points : undefined,
    path,
  };
}

/** The version number cannot tell the editions apart, since tools have labelled first-edition lists up to 4.2.0. */
function isSecondEdition(faction: string, pilots: unknown[]): boolean {
  if (SECOND_EDITION_ONLY_FACTIONS.includes(faction)) return true;
  const longFaction = SECOND_EDITION_FACTIONS.includes(faction);
  return pilots.some((pilot) => {
    if (!isObject(pilot)) return false;
    if (typeof pilot.id === 'string') return longFaction || isAbsent(field(pilot, 'name', '').value);
    if (!longFaction || !isObject(pilot.upgrades)) return false;
    return Object.keys(pilot.upgrades).some((key) => SECOND_EDITION_SLOTS.includes(key.replace('-', '')));
  });
}

function readFaction(squad: Fields, pilots: unknown[]): Faction {
  const written = field(squad, 'faction', '');
  const text = idOf(written, '"faction"');
  if (isSecondEdition(flatten(text ?? ''), pilots)) {
    throw new UnreadableSquad('second-edition', 'This is a second-edition list; only first-edition XWS can be read.');
  }
  if (text === undefined) throw misshapen('"faction"', '"rebel", "imperial" or "scum"', undefined, written.path);
  const faction = factionCalled(text);
  if (faction) return faction;
  const message = `"${text}" is not a first-edition faction; use "rebel", "imperial" or "scum".`;
  throw new UnreadableSquad('unknown-faction', message, written.path);
}

function readObstacles(squad: Fields): WrittenSquad['obstacles'] {
  const { value, path } = field(squad, 'obstacles', '');
  if (!isList(value)) return isAbsent(value) || value === '' ? [] : [{ value, path }];
  checkLimit(value.length, SQUAD_LIMITS.obstacles, 'obstacles', path);
  return value.map((item, place) => ({ value: item, path: `${path}/${place}` }));
}

export function readDocument(document: unknown): WrittenSquad {
  if (!isObject(document)) throw misshapen('An XWS squad', 'an object with a "faction" and "pilots"', document, '');
  const pilots = field(document, 'pilots', '');
  if (!isList(pilots.value)) {
    if (field(document, 'container', '').value !== undefined) {
      throw new UnreadableSquad('not-xws', 'This is an XWS container of squads, where one squad was expected.');
    }
    throw misshapen('This is not an XWS squad: "pilots"', 'a list', pilots.value, pilots.path);
  }
  checkLimit(pilots.value.length, SQUAD_LIMITS.pilots, 'pilots', pilots.path);
  const name = field(document, 'name', '');
  const description = field(document, 'description', '');
  return {
    faction: readFaction(document, pilots.value),
    name: textOf(name.value, "The squad's name", SQUAD_LIMITS.name, name.path),
    description: textOf(description.value, "The squad's description", SQUAD_LIMITS.description, description.path),
    pilots: pilots.value.map((pilot, index) => readPilot(pilot, `${pilots.path}/${index}`)),
    obstacles: readObstacles(document),
    damageDeck: field(document, 'damagedeck', ''),
  };
}

/** The squads in an XWS container, a bare list of squads or a single squad, each still unread and with its path. */
export function unpackContainer(document: unknown): { squad: unknown; path: string }[] {
  const { value, path } = isObject(document) ? field(document, 'container', '') : { value: document, path: '' };
  if (isObject(document) && value === undefined) return [{ squad: document, path: '' }];
  if (!isList(value)) throw misshapen('An XWS container', 'a list of squads', value, path);
  if (value.length === 0) throw new UnreadableSquad('not-xws', 'The container holds no squads.', path);
  checkLimit(value.length, SQUAD_LIMITS.squadsPerContainer, 'squads', path || 'The list');
  return value.map((squad, index) => ({ squad, path: `${path}/${index}` }));
}
