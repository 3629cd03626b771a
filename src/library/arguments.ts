// A program in JavaScript can pass anything, so the library's arguments are checked as a request's would be.
import * as engine from '../engine/index.js';
import { Refusal } from './refusal.js';
import type { GameSetup, View } from './types.js';

export const invalid = (message: string): Refusal => new Refusal('invalid-request', message);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A misspelt field would otherwise be passed over in silence. */
export function checkFields(what: string, value: unknown, fields: string[]): void {
  if (!isObject(value)) throw invalid(`${what} must be an object, with ${fields.join(', ')}`);
  const stray = Object.keys(value).find((field) => !fields.includes(field));
  if (stray !== undefined) throw invalid(`${what} has no field "${stray}"; it has ${fields.join(', ')}`);
}

/** Throws the engine's refusals as the library's own. */
export function refusing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof engine.Refusal || error instanceof engine.UnreadableSquad)
      throw new Refusal(error.code, error.message);
    throw error;
  }
}

export function seedOf(seed: unknown): string {
  if (seed === undefined) return crypto.getRandomValues(new Uint32Array(8)).join('-');
  if (typeof seed !== 'string') throw invalid('A seed must be text');
  return seed;
}

export function checkSeat(seat: number, { length }: readonly unknown[]): void {
  if (!Number.isInteger(seat) || seat < 0 || seat >= length)
    throw invalid(`There is no seat ${JSON.stringify(seat)}; they are numbered from 0 to ${length - 1}`);
}

/** A mission, and the referee for its games. */
export interface Playable {
  mission: engine.Mission;
  referee: engine.Referee;
}

const SCENARIOS = new WeakMap<object, Playable & { text: string }>();

/** A search asks for the same scenario again and again, and checking one is slow. */
function scenarioOf(document: object): Playable {
  const text = JSON.stringify(document);
  const known = SCENARIOS.get(document);
  if (known?.text === text) return known;
  const { mission, violations } = engine.readScenario(JSON.parse(text));
  if (!mission) {
    const faults = violations.map(({ path, message, suggestion }) => `${path || '/'}: ${message} ${suggestion}`);
    throw new Refusal('illegal-scenario', ['The scenario has faults.', ...faults].join('\n'));
  }
  const playable = { mission, referee: engine.referee.withMission(mission), text };
  SCENARIOS.set(document, playable);
  return playable;
}

export function missionOf(given: unknown): Playable {
  if (isObject(given)) return scenarioOf(given);
  const { referee } = engine;
  const mission = referee.findMission(String(given));
  if (mission) return { mission, referee };
  const ids = referee.missions.map(({ id }) => id).join(', ');
  throw new Refusal(
    'unknown-mission',
    `There is no mission "${String(given)}". Give a scenario's document, or one of ${ids}`,
  );
}

/** On a server an upload has an id of its own, which means nothing here. */
export function sightOf(view: View, scenario: object | undefined): Playable & { sight: engine.Sight } {
  if (!isObject(view) || ![view.seats, view.ships, view.pieces, view.decks, view.pending].every(Array.isArray))
    throw invalid("A view must be a game's view, or a whole match from the API");
  if (view.decks.length === 0) throw new Refusal('match-not-started', 'The match has not started');
  const { mission, referee } = missionOf(scenario ?? view.mission);
  const { options, seats } = view;
  const sight = { rulebook: referee.rulebook, mission: mission.id, options, seats, view: view as engine.GameView };
  return { mission, referee, sight };
}

export function forcesOf({ name, sides }: engine.Mission, seats: GameSetup['seats']): engine.Setup['forces'] {
  const refuse = (message: string): Refusal => new Refusal('illegal-seats', message);
  const forces = new Map<string, engine.GivenForce | undefined>();
  if (!Array.isArray(seats)) throw invalid('`seats` must be a list, with at least one for each side');
  for (const [seat, given] of seats.entries()) {
    checkFields(`Seat ${seat}`, given, ['side', 'squad', 'force']);
    const { side, squad, force } = given;
    if (!sides.some(({ id }) => id === side))
      throw refuse(`${name} has no side "${side}"; it has ${sides.map(({ id }) => id).join(', ')}`);
    if (squad !== undefined && force !== undefined) throw invalid(`Give seat ${seat} only one of squad and force`);
    if (force !== undefined) checkFields(`The force of seat ${seat}`, force, ['variant', 'squads']);
    const brought = squad === undefined ? force : { squads: [{ xws: squad }] };
    if (!forces.has(side)) forces.set(side, brought);
    else if (brought) throw refuse(`An earlier seat brings the force of ${side}, so seat ${seat} takes none`);
  }
  for (const { id, minSeats = 1, maxSeats = 1, optional } of sides) {
    const count = seats.filter(({ side }) => side === id).length;
    if (count === 0 ? optional : count >= minSeats && count <= maxSeats) continue;
    const allowed = maxSeats === 1 ? 'one seat' : `from ${minSeats} to ${maxSeats} seats`;
    throw refuse(`In ${name}, ${id} takes ${allowed}, not ${count}`);
  }
  return Object.fromEntries(forces);
}
