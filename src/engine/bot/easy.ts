import type { DecisionKind } from '../core/index.js';
import type { Rated, Situation } from './situation.js';

/** By how much it may misjudge an option. Flying off the table costs far more, so it still stays on. */
const ERRORS: Partial<Record<DecisionKind, number>> = { dial: 2.5, action: 1, attack: 1.5, ability: 0.8 };

/** The ratings of a beginner, who sees what is plainly good or fatal and guesses at the rest. It never holds its fire. */
export function blur(situation: Situation, rated: readonly Rated[]): Rated[] {
  const { kind } = situation.decision;
  const errorOf = ({ option, worth }: Rated): number =>
    kind === 'attack' && worth <= 0 ? 0 : (ERRORS[kind] ?? 0) * situation.jitter(`easy ${option.id}`);
  return rated.map((pick) => ({ ...pick, worth: pick.worth + errorOf(pick) }));
}
