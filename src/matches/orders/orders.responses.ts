import type { DecisionKind } from '../../engine/index.js';
import type { CommandInput } from '../view/matches.responses.js';

/** An answer that is given once, when its option is on offer. */
export interface StandingPlan {
  kind: DecisionKind;
  /** @example "focus" */
  option: string;
  /** @example "red-1" */
  ship?: string;
  round?: number;
  input?: CommandInput;
}

/** How a seat answers ahead of time: by `plans` first, then `obvious`, then `delegate`. */
export interface StandingOrders {
  obvious: boolean;
  delegate: DecisionKind[];
  /** Those that are neither used nor lapsed. */
  plans: StandingPlan[];
}
