import type { Command, Decision } from '../core/index.js';
import { withoutPauses } from '../pausing.js';
import type { Sight } from '../rebuild/index.js';
import { blur } from './easy.js';
import { chooseHard } from './hard/index.js';
import type { BotLevel } from './levels.js';
import { best, Situation } from './situation.js';
import { commandFor, rateOptions } from './standard.js';

export { randomFrom } from './hard/chance.js';
export * from './levels.js';

/**
 * Works out a seat's answer to one of its decisions. The same arguments always give the same command, and `salt` is all
 * the chance that there is in it, so it must be secret and must not give the dice away. It pauses often, unless `hard`.
 */
export function* botCommandInSteps(
  sight: Sight,
  decision: Decision,
  salt = '',
  level: BotLevel = 'standard',
): Generator<void, Command> {
  if (decision.kind === 'confirm-dials') return { decision: decision.id, option: 'confirm' };
  const situation = new Situation(sight, decision, salt);
  if (level === 'hard') return commandFor(decision, chooseHard(sight, situation, salt));
  const rated = yield* rateOptions(situation);
  return commandFor(decision, best(level === 'easy' ? blur(situation, rated) : rated));
}

/** `botCommandInSteps` without the pauses. */
export function botCommand(sight: Sight, decision: Decision, salt = '', level?: BotLevel): Command {
  return withoutPauses(botCommandInSteps(sight, decision, salt, level));
}
