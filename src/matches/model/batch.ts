import { type Command, Refusal, type Viewer } from '../../engine/index.js';
import { type Change, command, gameOf } from './changes.js';
import type { MatchVersion } from './match-version.js';

export const MAX_BATCH = 100;

/**
 * A version for each command, with a pause after each. Only decisions that are open already may be answered: a refusal
 * of a later one would tell of dice that are then not rolled.
 */
export function* batch(
  match: MatchVersion,
  commands: readonly Command[],
  seats: Viewer,
  now: string,
): Generator<void, Change> {
  const open = new Set(gameOf(match).state.open.map(({ id }) => id));
  for (const [index, { decision }] of commands.entries()) {
    if (open.delete(decision)) continue;
    throw new Refusal('stale-decision', `commands[${index}]: Decision ${decision} is not open, or is answered twice`);
  }
  const earlier: Change[] = [];
  for (const [index, next] of commands.entries()) {
    try {
      earlier.push(command(earlier.at(-1)?.match ?? match, next, seats, now));
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.code, `commands[${index}]: ${error.message}`) : error;
    }
    yield;
  }
  const last = earlier.pop();
  if (!last) throw new Error('A batch needs a command.');
  return { ...last, earlier };
}
