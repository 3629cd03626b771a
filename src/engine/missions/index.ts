import { type Defined, definedIn } from '../core/index.js';
import { dogfight, epicDogfight } from './dogfight.js';
import * as kit from './kit/index.js';
import type { Mission } from './mission.js';
import { OFFICIAL_MISSIONS } from './official/index.js';
import { setUp } from './start.js';
import { TRENCH_RUNS } from './trench-run/index.js';

export * from './forces.js';
export { answersTo } from './hints.js';
export type * from './hints.js';
export * from './mission.js';
export * from './mission-view.js';
export * from './options.js';
export * from './parts.js';
export type { PiecePosition, Sandbox, ShipPosition } from './position.js';
export * from './scenario/index.js';
export { emptyState, playDefaults, type Setup, setUp, startMatch } from './start.js';

export const MISSIONS: readonly Mission[] = [dogfight, epicDogfight, ...OFFICIAL_MISSIONS, ...TRENCH_RUNS];

/** The steps that any mission may call for. */
export const MISSION_STEPS: readonly Defined[] = [setUp, ...definedIn(kit)];
