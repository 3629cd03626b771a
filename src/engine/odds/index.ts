export * from './attack-odds.js';
export * from './planned-odds.js';
export type { Modifier, RollPlan } from './roll-odds.js';
