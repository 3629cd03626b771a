// From a stranger's JSON to a mission, or to every reason why not.
import { copyJson } from '../../core/index.js';
import { withoutPauses } from '../../pausing.js';
import type { Mission } from '../mission.js';
import { checkArrivals } from './checks/arrivals.js';
import { checkEnding } from './checks/ending.js';
import { type Fault, Faults, type Path, pointerTo, type ScenarioViolation } from './checks/faults.js';
import { checkForces } from './checks/forces.js';
import { checkNames } from './checks/names.js';
import { checkPart } from './checks/parts.js';
import { checkRoles } from './checks/roles.js';
import { checkPieceCount, checkRoom } from './checks/room.js';
import { SCENARIO_SCHEMA } from './checks/schema.js';
import { isFields, ShapeCheck, type Visit } from './checks/shape.js';
import { checkSorts } from './checks/sorts.js';
import { checkValues } from './checks/values.js';
import { missionOf, scriptOf } from './compile.js';
import type { Scenario } from './format/index.js';
import { SCENARIO_FORMAT, SCENARIO_LIMITS as LIMITS } from './limits.js';
import { own, slugOf } from './script.js';
import { STANDARD_DEPLOYMENT } from './set-up.js';

export type ScenarioReading =
  | { valid: true; violations: []; mission: Mission }
  | { valid: false; violations: ScenarioViolation[]; mission?: undefined };

/** Looks no further than the limits, so it is safe on anything. */
function checkSize(document: unknown, faults: Faults): void {
  let values = 0;
  const isSmall = (value: unknown, path: Path): boolean => {
    if (++values > LIMITS.values)
      faults.add('over-limit', [], `A scenario holds at most ${LIMITS.values} values.`, 'Leave some rules out.');
    else if (path.length > LIMITS.depth)
      faults.add('over-limit', path, `A scenario is nested at most ${LIMITS.depth} deep.`, 'Split the rule in two.');
    else
      return (
        typeof value !== 'object' || Object.entries(value ?? {}).every(([key, item]) => isSmall(item, [...path, key]))
      );
    return false;
  };
  if (isSmall(document, []) && JSON.stringify(document ?? null).length > LIMITS.characters)
    faults.add(
      'over-limit',
      [],
      `A scenario has at most ${LIMITS.characters} characters, white space aside.`,
      'Shorten its texts.',
    );
}

/** What takes the place of an entry that has a fault, so that the rest can be checked. */
const STAND_INS: Record<string, unknown> = {
  options: { text: '-', default: false },
  sides: { ships: [] },
  regions: {},
  pieces: {},
  tokenShips: { name: '-', side: '', agility: 0, hull: 1 },
  marks: '-',
  counters: {},
  setUp: { say: '-' },
  rules: { text: '-' },
  objectives: { text: '-', if: { round: 1 } },
  hints: { prize: [] },
};

/** The entry of the document that a path lies in. */
const entryOf = (path: Path): Path => path.slice(0, Object.hasOwn(STAND_INS, path[0] ?? '') ? 2 : 1);

function soundPartOf(document: object, faults: readonly Fault[]): Scenario {
  const sound = copyJson(document) as Record<string | number, Record<string | number, unknown> | undefined>;
  for (const [section = '', name] of faults.map(({ path }) => entryOf(path))) {
    const entries = sound[section];
    if (name === undefined) Reflect.deleteProperty(sound, section);
    else if (entries) entries[name] = STAND_INS[section];
  }
  return sound as unknown as Scenario;
}

const touches = ({ found }: Faults, ...sections: string[]): boolean =>
  found.some(({ path }) => sections.includes(String(path[0])));

/** Whether this rule, as it was written, gives a piece a hull. */
function namesHull(rules: unknown, name: string | number = ''): boolean {
  const rule = isFields(rules) && own(rules, String(name));
  return isFields(rule) && ('attackable' in rule || 'hull' in rule);
}

function soundVisits(visits: readonly Visit[], { found }: Faults): Visit[] {
  const spoilt = new Set(found.flatMap(({ path }) => pointerTo(entryOf(path))));
  return visits.filter(({ path }) => !spoilt.has(pointerTo(entryOf(path))) && !spoilt.has(pointerTo(path.slice(0, 1))));
}

/** Each check takes what those before it have found sound, so that one fault hides few others and is reported once. */
function* check(document: unknown, id: string | undefined, faults: Faults): Generator<void, Mission | undefined> {
  checkSize(document, faults);
  if (faults.found.length > 0) return undefined;
  if (isFields(document) && typeof document.format === 'number' && document.format > SCENARIO_FORMAT) {
    faults.add(
      'wrong-value',
      ['format'],
      `This release reads scenarios of format ${SCENARIO_FORMAT}.`,
      'Use a later release.',
    );
    return undefined;
  }
  const shape = new ShapeCheck(document, faults);
  shape.check(document, SCENARIO_SCHEMA, []);
  yield;
  if (!isFields(document) || faults.isFull) return undefined;
  let scenario = soundPartOf(document, faults.found);
  if (!('sides' in (scenario as object))) return undefined;
  const hasEveryHull = !faults.found.some(({ path }) => path[0] === 'rules' && namesHull(document.rules, path[1]));
  const hasEveryOption = !touches(faults, 'options');
  checkNames(scenario, faults);
  for (const visit of [{ path: [], type: 'Scenario', value: scenario }, ...soundVisits(shape.visits, faults)]) {
    checkRoles(scenario, visit, faults);
    checkPart(scenario, visit, faults);
    if (hasEveryHull) checkSorts(scenario, visit, faults);
    if (hasEveryOption) checkValues(scenario, visit, faults);
    yield;
  }
  if (faults.found.length >= LIMITS.violations || faults.found.some(({ path }) => pointerTo(path) === '/sides'))
    return undefined;

  const hasEveryRule = !touches(faults, 'rules', 'setUp');
  if (hasEveryRule && !touches(faults, 'objectives', 'end', 'sides', 'squad')) checkEnding(scenario, faults);
  const sound = soundVisits(shape.visits, faults);
  scenario = soundPartOf(document, faults.found);
  const script = scriptOf(
    scenario,
    id ?? (slugOf(typeof document.name === 'string' ? document.name : '') || 'scenario'),
  );
  const mission = missionOf(script);
  yield;
  if (touches(faults, 'options', 'squad')) return undefined;
  const fleets = yield* checkForces(script, mission, faults);
  const implied =
    scenario.setUp || touches(faults, 'setUp') ? [] : [{ path: ['setUp'], type: 'Deploy', value: STANDARD_DEPLOYMENT }];
  for (const visit of touches(faults, 'area') ? [] : [...sound, ...implied]) {
    checkRoom(script, visit, fleets, faults);
    yield;
  }
  checkPieceCount(script, faults);
  if (hasEveryRule && !touches(faults, 'pieces', 'tokenShips')) checkArrivals(scenario, fleets, faults);
  return mission;
}

/** `readScenario`, with pauses. */
export function* readScenarioInSteps(document: unknown, id?: string): Generator<void, ScenarioReading> {
  const faults = new Faults();
  const mission = yield* check(document, id, faults);
  if (mission && faults.found.length === 0) return { valid: true, violations: [], mission };
  return { valid: false, violations: faults.found.map((fault) => ({ ...fault, path: pointerTo(fault.path) })) };
}

/**
 * Turns a document, as `JSON.parse` gives it, into a mission for `Referee.withMission`, or into every fault that it has.
 * The mission's id is made from its name unless one is given.
 */
export const readScenario = (document: unknown, id?: string): ScenarioReading =>
  withoutPauses(readScenarioInSteps(document, id));
