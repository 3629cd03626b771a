import type { MissionOptionView, ScenarioViolation } from '../engine/index.js';
import type { ProblemDocument } from '../platform/index.js';

export type { ForceVerdict, MissionView } from '../engine/index.js';

/**
 * Mission options by name. The mission lists them, with their types and defaults.
 * @example { "maxRounds": 12 }
 */
export type OptionValues = Record<string, MissionOptionView['default']>;

/**
 * A scenario. `/v1/missions/schema` describes the rest of its keys.
 * @example { "format": 1, "name": "Two on two", "sides": { "red": { "seats": 2 }, "blue": { "seats": 2 } }, "squad": { "points": 150 } }
 */
export interface ScenarioDocument {
  /** @asType integer */
  format: number;
  name: string;
  [key: string]: unknown;
}

/** A JSON Schema, of draft 7. */
export interface ScenarioSchema {
  $schema: string;
  [keyword: string]: unknown;
}

export interface ScenarioVerdict {
  valid: boolean;
  /** The first 100. */
  violations: ScenarioViolation[];
}

export interface IllegalScenarioProblem extends ProblemDocument {
  violations: ScenarioViolation[];
}
