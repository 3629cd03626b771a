import { readdirSync, readFileSync } from 'node:fs';
import type { SideId } from '../core/index.js';
import { type Mission, type Options, readOptions, readScenario, validateForce } from '../missions/index.js';
import { type Referee, referee } from '../referee.js';
import type { TestMatch } from './match.js';
import { forceOf, type ForceSpec, type MissionSpec, playMission } from './missions.js';
import type { Paused } from './recorder.js';

const DIRECTORY = new URL('../../../examples/scenarios/', import.meta.url);

export const EXAMPLES: readonly string[] = readdirSync(DIRECTORY).map((file) => file.replace('.json', ''));

export const example = (name: string): object =>
  JSON.parse(readFileSync(new URL(`${name}.json`, DIRECTORY), 'utf8')) as object;

/** A file of `test/fixtures/scenarios`. */
export interface ReleasedScenarios {
  schema: object;
  scenarios: { document: object; pauses: Paused[] }[];
}

export interface TestScenario {
  mission: Mission;
  referee: Referee;
  play: (spec?: MissionSpec) => TestMatch;
  /** What it has against a force, in words; empty if nothing. */
  objections: (side: SideId, force: ForceSpec, options?: Options) => string;
}

/** A document that must be valid. Two sides, `red` and `blue`, are filled in unless it has its own. */
export function scenario(parts: object): TestScenario {
  const { mission, violations } = readScenario({ format: 1, name: 'Test', sides: { red: {}, blue: {} }, ...parts });
  if (!mission) throw new Error(violations.map(({ path, message }) => `${path}: ${message}`).join('\n'));
  const judge = referee.withMission(mission);
  return {
    mission,
    referee: judge,
    play: (spec) => playMission(mission.id, spec, judge),
    objections: (side, force, options) =>
      validateForce({ mission, side, options: readOptions(mission, options) }, forceOf(force))
        .violations.map(({ message }) => message)
        .join('; '),
  };
}
