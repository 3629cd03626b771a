import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import {
  BOT_LEVELS,
  FORMATS,
  type GivenForce,
  looksLikeJson,
  type Mission,
  MISSIONS,
  parseSquad,
  readOptions,
  readScenario,
  readSquad,
  type Referee,
  referee,
  Refusal,
  type Setup,
  sideOf,
  UnreadableSquad,
  validateForce,
} from '../../engine/index.js';
import { parseJson, parseJsonWithUniqueKeys } from '../../platform/http/json.js';
import { Problem, quote } from '../../platform/http/problem.js';
import { messageOf, StartupError } from '../../platform/startup-error.js';
import { decodeText } from '../../platform/text.js';
import { type Arguments, readArguments, usageError } from '../arguments.js';
import type { Players } from './players.js';
import type { FieldedSide } from './summary.js';

export const DEFAULT_GAMES = 100;
export const MOST_GAMES = 100_000;
const MOST_JOBS = 64;

export interface Request {
  referee: Referee;
  /** Its seed is the run's; each game's is made from it. */
  setup: Setup;
  sides: FieldedSide[];
  games: number;
  jobs: number;
  players: Players;
  json: boolean;
  /** Where to draw the set-up. */
  svg?: string | undefined;
}

const FLAGS = {
  squad: { type: 'string', multiple: true },
  force: { type: 'string', multiple: true },
  variant: { type: 'string', multiple: true },
  option: { type: 'string', multiple: true },
  seats: { type: 'string', multiple: true },
  svg: { type: 'string' },
  bot: { type: 'string', multiple: true },
  level: { type: 'string', multiple: true },
  jobs: { type: 'string' },
  games: { type: 'string' },
  seed: { type: 'string' },
  json: { type: 'boolean' },
} as const;

type Parsed = Arguments<typeof FLAGS>;

const misuse = (fault: string): StartupError => usageError('simulate', fault);

/** A scenario's faults, each on a line of its own. */
class ScenarioFaults extends StartupError {}

const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

async function scenarioIn(file: string): Promise<Mission> {
  const { mission, violations } = readScenario(await fromFile(file, parseJsonWithUniqueKeys));
  if (mission) return mission;
  const faults = violations.map(({ path, message, suggestion }) => `  ${path || '/'}: ${message} ${suggestion}`);
  const heading = `${file} has ${faults.length === 1 ? 'a fault' : `${faults.length} faults`}.`;
  throw new ScenarioFaults([heading, ...faults].map(oneLine).join('\n'));
}

async function missionNamed([id, ...others]: string[]): Promise<Mission> {
  if (others[0] !== undefined) throw misuse(`simulate takes one mission, and ${quote(others[0])} is a second`);
  const mission = referee.findMission(id ?? '');
  if (mission) return mission;
  if (id !== undefined && (/\.json$/i.test(id) || existsSync(id))) return scenarioIn(id);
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

/** Every side plays, with as few seats as it can, unless `--seats` says otherwise. */
function seatsFrom(mission: Mission, flags: Parsed['values']): string[] {
  const given = new Map(pairs('seats', 'SIDE=N', flags.seats));
  for (const side of given.keys()) sideOf({ mission, side });
  return mission.sides.flatMap(({ id, minSeats = 1, maxSeats = 1, optional }) => {
    const text = given.get(id) ?? String(minSeats);
    const length = /^\d+$/.test(text) ? Number(text) : -1;
    if (length === 0 ? optional : length >= minSeats && length <= maxSeats) return Array.from({ length }, () => id);
    throw misuse(`${id} takes from ${minSeats} to ${maxSeats} seats${optional ? ', or 0' : ''}, not ${quote(text)}`);
  });
}

function jobsFrom(text = '1'): number {
  if (text === 'all') return Math.min(MOST_JOBS, availableParallelism());
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_JOBS) return Number(text);
  throw misuse(`--jobs takes a whole number from 1 to ${MOST_JOBS}, or none for every core, not ${quote(text)}`);
}

function playersFrom(mission: Mission, flags: Parsed['values']): Players {
  const files = pairs('bot', 'SIDE=FILE', flags.bot);
  const levels = pairs('level', 'SIDE=LEVEL', flags.level).map(([side, text]) => {
    const level = BOT_LEVELS.find((known) => known === text);
    if (!level) throw misuse(`--level takes one of ${BOT_LEVELS.join(', ')}, not ${quote(text)}`);
    if (files.some(([other]) => other === side)) throw misuse(`Give ${side} --bot or --level, not both`);
    return [side, level] as const;
  });
  for (const [side] of [...files, ...levels]) sideOf({ mission, side });
  return { levels: Object.fromEntries(levels), files: Object.fromEntries(files) };
}

/** Node's parser has no flag whose value may be left out. */
const withJobs = (args: string[]): string[] =>
  args.map((arg, index) => (arg === '--jobs' && !/^(-?\d|all$)/.test(args[index + 1] ?? '') ? '--jobs=all' : arg));

async function requestFrom({ positionals, values }: Parsed): Promise<Request> {
  const mission = await missionNamed(positionals);
  const games = values.svg !== undefined && values.games === undefined ? 0 : gamesFrom(values.games);
  const seats = seatsFrom(mission, values);
  const given = pairs('option', 'NAME=VALUE', values.option).map(([name, text]) => [name, valueOf(text)] as const);
  const forces = await forcesFrom(mission, values);
  const options = readOptions(mission, Object.fromEntries(given), [...forces.values()], seats);
  const sides = [...new Set(seats)].map((id) => {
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
    seats,
    forces: Object.fromEntries(forces),
  };
  const judge = referee.missions.includes(mission) ? referee : referee.withMission(mission);
  const [jobs, players] = [jobsFrom(values.jobs), playersFrom(mission, values)];
  return { referee: judge, setup, sides, games, jobs, players, json: values.json ?? false, svg: values.svg };
}

/** Reads the command line and the files that it names. Whatever is wrong with them is a `StartupError`, of one line but for a scenario's. */
export async function readRequest(args: string[]): Promise<Request> {
  try {
    return await requestFrom(readArguments('simulate', FLAGS, withJobs(args)));
  } catch (error) {
    if (error instanceof ScenarioFaults || !(error instanceof Refusal || error instanceof StartupError)) throw error;
    throw new StartupError(oneLine(error.message).replace(/\.?$/, '.'));
  }
}
