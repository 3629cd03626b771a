export type { ScenarioViolation } from './checks/faults.js';
export { SCENARIO_SCHEMA, type SchemaNode } from './checks/schema.js';
export { compileScenario } from './compile.js';
export type { Scenario } from './format/index.js';
export { SCENARIO_FORMAT, SCENARIO_LIMITS } from './limits.js';
export { readScenario, type ScenarioReading, readScenarioInSteps } from './read.js';
