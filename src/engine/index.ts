export { BOT_LEVELS, botCommand, type BotLevel, botCommandInSteps, randomFrom } from './bot/index.js';
export * from './catalog/index.js';
export * from './core/die.js';
export * from './geometry/index.js';
export * from './odds/attack-odds.js';
export * from './squad/index.js';
export { isAutomated } from './play/index.js';
export { copyJson, DECISION_KINDS, Refusal, seededDie, seedHash, STATE_FORMAT, TOKENS } from './core/index.js';
export type {
  Command,
  Decision,
  DecisionKind,
  Json,
  Option,
  Phase,
  RefusalCode,
  Result,
  State,
  StoredEvent,
  Token,
} from './core/index.js';
export * from './missions/index.js';
export type { GameHandle } from './game-handle.js';
export type { Sight } from './rebuild/index.js';
export { Referee, referee } from './referee.js';
export * from './orders.js';
export * from './self-play.js';
export * from './view/index.js';
