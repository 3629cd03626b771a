import type { CardSource } from './purposes.js';
import type { Source } from './state.js';

const IN_WORDS = {
  stressed: 'the ship is stressed',
  'already-performed': 'the ship has performed that action this round',
  'not-granted': 'this free action is limited to others',
  'used-up': 'it has had its use for now',
  'cannot-pay': 'its cost cannot be paid',
  'condition-not-met': 'its condition is not met',
  'nothing-to-choose': 'there is nothing to use it on',
  forbidden: 'a rule forbids it',
  'bumped-ship': 'its maneuver overlapped a ship',
  'hit-asteroid': 'its maneuver overlapped an asteroid',
  'blocked-by-ship': 'another ship is in the way',
  'blocked-by-obstacle': 'an obstacle is in the way',
  'leaves-table': 'the ship would leave the play area',
  'no-target': 'there is no target that it can attack',
  'out-of-range': 'the target is out of range',
  'out-of-arc': 'the target is outside the firing arc',
  'out-of-reach': 'the two are apart, and cannot affect each other',
  touching: 'the ships are touching',
  'needs-target-lock': 'it needs a target lock on the target',
  'needs-token': 'it needs a token that the ship lacks',
  'weapons-disabled': 'the ship has a weapons disabled token',
  cloaked: 'the ship is cloaked',
  'on-asteroid': 'the ship is on an asteroid',
} as const;

/** Why something cannot be done. `forbidden` is by a card or a mission's rule, or failing that by a standard rule. */
export type Reason =
  | 'stressed'
  | 'already-performed'
  | 'not-granted'
  | 'used-up'
  | 'cannot-pay'
  | 'condition-not-met'
  | 'nothing-to-choose'
  | 'forbidden'
  | 'bumped-ship'
  | 'hit-asteroid'
  | 'blocked-by-ship'
  | 'blocked-by-obstacle'
  | 'leaves-table'
  | 'no-target'
  | 'out-of-range'
  | 'out-of-arc'
  | 'out-of-reach'
  | 'touching'
  | 'needs-target-lock'
  | 'needs-token'
  | 'weapons-disabled'
  | 'cloaked'
  | 'on-asteroid';

export const reasonInWords = (reason: Reason, cardName?: string): string =>
  reason === 'forbidden' && cardName ? `${cardName} forbids it` : IN_WORDS[reason];

/** What stands in the way, as a rule finds it. */
export interface Hindrance {
  reason: Reason;
  by?: Source | undefined;
  range?: number;
}

/** A hindrance if a card is named, for use with `Game.whoHolds`. */
export const forbiddenBy = (by: Source | undefined): Hindrance | undefined => by && { reason: 'forbidden', by };

/** An option that is not on offer. */
export interface Missing extends Hindrance {
  id: string;
  label: string;
  source?: CardSource | undefined;
  target?: string;
}

/** Something that a player would look for among the options, and why it is not there. */
export interface Unavailable {
  /**
   * The id that the option would have.
   * @example "target-lock:blue-2"
   */
  id: string;
  /** @example "Lock Academy Pilot 2" */
  label: string;
  reason: Reason;
  /** @example "The target is out of range." */
  text: string;
  /** The card that it would come from. */
  source?: CardSource;
  /** The card or mission rule that forbids it. */
  by?: CardSource;
  target?: string;
  /** The range to the target, where that is the reason. */
  range?: number;
}
