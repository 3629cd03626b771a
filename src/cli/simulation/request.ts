import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import {
  FORMATS,
  type GivenForce,
  looksLikeJson,
  type Mission,
  MISSIONS,
  parseSquad,
  readOptions,
  readSquad,
  referee,
  Refusal,
  type Setup,
  sideOf,
  UnreadableSquad,
  validateForce,
} from '../../engine/index.js';
import { parseJson } from '../../platform/http/json.js';
import { Problem, quote } from '../../platform/http/problem.js';
import { messageOf, StartupError } from '../../platform/startup-error.js';
import { decodeText } from '../../platform/text.js';
import { type Arguments, readArguments, usageError } from '../arguments.js';
import type { FieldedSide } from './summary.js';

export const DEFAULT_GAMES = 100;
export const MOST_GAMES = 100_000;

export interface Request {
  /** Its seed is the run's; each game's is made from it. */
  setup: Setup;
  sides: FieldedSide[];
  games: number;
  json: boolean;
}

const FLAGS = {
  squad: { type: 'string', multiple: true },
  force: { type: 'string', multiple: true },
  variant: { type: 'string', multiple: true },
  option: { type: 'string', multiple: true },
  games: { type: 'string' },
  seed: { type: 'string' },
  json: { type: 'boolean' },
} as const;

type Parsed = Arguments<typeof FLAGS>;

const misuse = (fault: string): StartupError => usageError('simulate', fault);

function missionNamed([id, ...others]: string[]): Mission {
  if (others[0] !== undefined) throw misuse(`simulate takes one mission, and ${quote(others[0])} is a second`);
  const mission = referee.findMission(id ?? '');
  if (mission) return mission;
  const fault = id === undefined ? 'Name a mission' : `There is no mission ${quote(id)}`;
  throw new StartupError(`${fault}. The missions are ${MISSIONS.map((known) => known.id).join(', ')}.`);
}

/** Splits each `NAME=VALUE`. */
function pairs(flag: string, form: string, given: string[] = [], mayRepeat = false): [string, string][] {
  const found = given.map((text): [string, string] => {
    const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (name === undefined || value === undefined) throw misuse(`--${flag} takes ${form}, not ${quote(text)}`);
    return [name, value];
  });
  const twice = found.find(([name], index) => found.findIndex(([other]) => other === name) < index);
  if (twice && !mayRepeat) throw misuse(`--${flag} is given twice for ${quote(twice[0])}`);
  return found;
}

/** Numbers, `true`, `false` and objects are JSON, and anything else is text. */
function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

async function fromFile<T>(file: string, read: (text: string) => T | Promise<T>): Promise<T> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new StartupError(`Cannot read ${file}: ${messageOf(error)}`);
  });
  try {
    return await read(decodeText(bytes, 'file'));
  } catch (error) {
    if (!(error instanceof Problem || error instanceof UnreadableSquad)) throw error;
    throw new StartupError(`${file}: ${error.message}`);
  }
}

/** XWS, or a list as people paste it, of which every word must be understood. */
function asSquad(text: string): { xws: unknown } {
  if (looksLikeJson(text)) return { xws: readSquad(parseJson(text)) };
  const { xws, unread } = parseSquad(text, FORMATS.standard);
  const faults = unread.map(
    ({ line, text: words, suggestions }) =>
      `${quote(words)} on line ${line}${suggestions.length > 0 ? ` (${suggestions.join(' or ')}?)` : ''}`,
  );
  if (faults.length > 0) throw new UnreadableSquad('not-xws', `Cannot read ${faults.slice(0, 5).join(', ')}.`);
  return { xws };
}

async function asForce(text: string): Promise<GivenForce> {
  const document = parseJson(text);
  // These bring in the whole of Nest, which a run without a force file can do without.
  const { validated } = await import('../../platform/index.js');
  const { ForceRequest } = await import('../../missions/missions.dto.js');
  const { variant, squads } = validated(ForceRequest, document, 'force');
  for (const { xws } of squads ?? []) readSquad(xws);
  return { variant, squads };
}

async function forcesFrom(mission: Mission, flags: Parsed['values']): Promise<Map<string, GivenForce>> {
  const whole = pairs('force', 'SIDE=FILE', flags.force);
  const squads = pairs('squad', 'SIDE=FILE', flags.squad, true);
  const variants = pairs('variant', 'SIDE=ID', flags.variant);
  for (const [side] of [...whole, ...squads, ...variants]) sideOf({ mission, side });
  const forces = new Map<string, GivenForce>();
  for (const [side, file] of whole) {
    if (squads.some(([other]) => other === side)) throw misuse(`Give ${side} --force or --squad, not both`);
    forces.set(side, await fromFile(file, asForce));
  }
  for (const [side, file] of squads)
    forces.set(side, { squads: [...(forces.get(side)?.squads ?? []), await fromFile(file, asSquad)] });
  for (const [side, variant] of variants) forces.set(side, { ...forces.get(side), variant });
  return forces;
}

function gamesFrom(text = String(DEFAULT_GAMES)): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_GAMES) return Number(text);
  throw misuse(`--games takes a whole number from 1 to ${MOST_GAMES}, not ${quote(text)}`);
}

async function requestFrom({ positionals, values }: Parsed): Promise<Request> {
  const mission = missionNamed(positionals);
  const games = gamesFrom(values.games);
  const given = pairs('option', 'NAME=VALUE', values.option).map(([name, text]) => [name, valueOf(text)] as const);
  const forces = await forcesFrom(mission, values);
  const options = readOptions(mission, Object.fromEntries(given), [...forces.values()]);
  const sides = mission.sides.map(({ id }) => {
    const { valid, violations, force, points } = validateForce({ mission, side: id, options }, forces.get(id));
    const faults = violations.map(({ message }) => message.replace(/\.$/, '')).join('; ');
    if (!valid) throw new StartupError(`The force of ${id} is illegal: ${faults}.`);
    return { id, variant: force.variant, points };
  });
  const seed = values.seed ?? randomBytes(4).toString('hex');
  const setup = {
    mission: mission.id,
    options,
    seed,
    seats: sides.map(({ id }) => id),
    forces: Object.fromEntries(forces),
  };
  return { setup, sides, games, json: values.json ?? false };
}

/** Reads the command line and the files that it names. Whatever is wrong with them is a `StartupError` of one line. */
export async function readRequest(args: string[]): Promise<Request> {
  try {
    return await requestFrom(readArguments('simulate', FLAGS, args));
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof StartupError)) throw error;
    throw new StartupError(error.message.replace(/\p{Cc}+/gu, ' ').replace(/\.?$/, '.'));
  }
}
