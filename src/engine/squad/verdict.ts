import type { XwsSquad } from './xws.js';

export const VIOLATION_CODES = [
  'empty',
  'over-points',
  'over-epic-points',
  'over-ship-limit',
  'huge-ship',
  'unpaired-section',
  'unknown-pilot',
  'unknown-upgrade',
  'wrong-faction',
  'no-slot',
  'duplicate-unique',
  'duplicate-limited',
  'restricted',
  'mission-constraint',
] as const;
export type ViolationCode = (typeof VIOLATION_CODES)[number];

export const WARNING_CODES = [
  'ambiguous-name',
  'wrong-slot-key',
  'unknown-obstacle',
  'duplicate-obstacle',
  'unknown-damage-deck',
  'stated-total',
  'link-differs',
] as const;
export type WarningCode = (typeof WARNING_CODES)[number];

interface Finding<Code> {
  code: Code;
  /** A JSON Pointer into the document as it was sent. */
  path: string;
  message: string;
  /** For an unknown id: the one that was most likely meant, if one stands out. */
  suggestion?: string;
}

/** A reason why a squad is not legal. */
export type Violation = Finding<ViolationCode>;

/** Something that was reinterpreted or left out, without making the squad illegal. */
export type SquadWarning = Finding<WarningCode>;

/** A model or a card of which a squad needs more than its player has. */
export interface Missing {
  kind: 'ship' | 'pilot' | 'upgrade';
  /** As a collection names it. */
  id: string;
  xws: string;
  name: string;
  needed: number;
  owned: number;
  /** The ids of the boxes that hold it. */
  products: string[];
}

export interface SquadVerdict {
  valid: boolean;
  points: number;
  /** The first 100. */
  violations: Violation[];
  /** How many more there are, if any. */
  moreViolations?: number;
  /** The first 100. */
  warnings: SquadWarning[];
  /** Only when it was checked against a collection. It has no bearing on `valid`. */
  missing?: Missing[];
  /** Canonical ids and true costs. Ids that name no card stay as they were sent, and cost nothing. */
  xws: XwsSquad;
}
