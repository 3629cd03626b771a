import type { Difficulty } from '../catalog/index.js';
import type { Degrees, ManeuverId, Millimetres, Point, Pose } from '../geometry/index.js';
import type { CardSource, Price, Purpose, ResultsChange } from './purposes.js';
import type { Quadrant, ShipId } from './ship.js';
import type { Unavailable } from './unavailable.js';

export type DecisionKind =
  'place' | 'dial' | 'confirm-dials' | 'order' | 'action' | 'attack' | 'modify-dice' | 'ability' | 'choice';

export const DECISION_KINDS: readonly DecisionKind[] = [
  'place',
  'dial',
  'confirm-dials',
  'order',
  'action',
  'attack',
  'modify-dice',
  'ability',
  'choice',
];
export type Values = Record<string, string | number | boolean>;

export interface SpacingLimit {
  /** The ids of ships and pieces. */
  from: string[];
  /** The gap to each must be more than this many millimetres. At 0, it only must not overlap them. */
  beyond: Millimetres;
}

/** Send `{x, y, heading}`. */
export interface PoseInput {
  type: 'pose';
  /** Outlines of where the piece may go. It cannot overlap a ship, and a ship cannot overlap an obstacle. */
  zone: Point[][];
  /** The one heading allowed; absent when any is. */
  facing?: Degrees;
  /** What it must keep clear of. On a crowded table this is less than the mission's own spacing. */
  spacing?: SpacingLimit[];
  /** The player has `count` more pieces to place, each more than `beyond` millimetres from the rest, and they must still fit. */
  leaveRoomFor?: { count: number; beyond: Millimetres };
  /** The piece's outline about the origin, at heading 0. */
  shape: Point[];
  default: Pose;
}

/** Send a list of poses, as many as `default` has, for pieces that are placed together. */
export interface PosesInput {
  type: 'poses';
  zone: Point[][];
  shape: Point[];
  default: Pose[];
}

/** Send millimetres forward, within one of the intervals. */
export interface SlideInput {
  type: 'slide';
  /** Each is `[from, to]`, both included. */
  intervals: Millimetres[][];
  default: Millimetres;
}

/** Send a whole number from `min` to `max`. */
export interface CountInput {
  type: 'count';
  min: number;
  max: number;
  default: number;
}

/** Send a list of between `min` and `max` dice, by their place in the roll from 0, out of `allowed`. */
export interface DiceInput {
  type: 'dice';
  pool: 'attack' | 'defense';
  allowed: number[];
  min: number;
  max: number;
  default: number[];
}

/**
 * What an option takes besides its id. Left out, `default` is used.
 * @discriminator type
 */
export type InputSpec = PoseInput | PosesInput | SlideInput | CountInput | DiceInput;

export type Input = InputSpec['default'];

/** What an attack can expect if both players make the most of their tokens, and of the cards that cost nothing else. */
export interface AttackOutlook {
  /** @format double */
  expectedDamage: number;
  /** @format double */
  hitChance: number;
  /** False only for a roll of more than 10 dice, where dice and tokens alone are counted. */
  countsCardEffects: boolean;
  /**
   * The cards, or the mission, that could change the dice or the damage and were not counted.
   * @example ["crackshot"]
   */
  ignores: string[];
}

/** One legal answer to a decision. */
export interface Option {
  /** @example "target-lock:blue-2" */
  id: string;
  /** @example "Lock Academy Pilot 2" */
  label: string;
  input?: InputSpec;
  /** Absent for an option of the standard rules, and for `pass`. */
  source?: CardSource;
  /** Absent where no purpose fits, or where the decision's kind says it all. */
  purpose?: Purpose;
  /** What its ship pays, without the amounts. */
  costs?: Price[];
  results?: ResultsChange;
  /** The maneuver that it would set or fly. */
  maneuver?: ManeuverId;
  /** Where it would turn the mobile arc to. */
  arc?: Quadrant;
  /** The end of the ship that it would reinforce. */
  section?: 'fore' | 'aft';
  /** The ship whose card or turn this is. */
  ship?: ShipId;
  /** The ship or piece that it is aimed at. */
  target?: string;
  /** The ships that it would affect. */
  affects?: ShipId[];
  /** Where a move would end, with the default input. A dial's pose ignores other ships. */
  pose?: Pose;
  /** When `pose` is a piece's and not a ship's: its outline about the origin, at heading 0. */
  shape?: Point[];
  difficulty?: Difficulty;
  /** On a huge ship's dial: the energy that is printed beside the maneuver. */
  energy?: number;
  /** On a dial: the ship would flee, or is stressed and would fly a white 2 straight in place of this red maneuver. */
  warning?: 'leaves-table' | 'stressed';
  range?: number;
  obstructed?: boolean;
  attackDice?: number;
  defenseDice?: number;
  odds?: AttackOutlook;
}

/** The moment that has brought a question about. */
export interface Trigger {
  /** @example "after-action" */
  timing: string;
  /** The ship that it has happened to. */
  ship?: ShipId;
}

/** A question that the match is waiting on. Every option is accepted when sent without input. */
export interface Decision {
  /** @example "d57" */
  id: string;
  seat: number;
  kind: DecisionKind;
  /** The deciding seat's ship that the choice is about. */
  ship?: ShipId;
  /** @example "Luke Skywalker: choose an action" */
  prompt: string;
  /**
   * Names the prompt's sentence, for a client that words it itself.
   * @example "choose-action"
   */
  question: string;
  /** What the sentence uses besides `ship`. Ships, pieces and cards go by their ids. */
  values?: Values;
  /** The card or mission rule that asks, or that has granted the action or attack. */
  source?: CardSource;
  trigger?: Trigger;
  /** The id of an option that is always safe to send. */
  default: string;
  options: Option[];
  /** Absent when nothing that a player would look for is missing. */
  unavailable?: Unavailable[];
}

export interface Command {
  decision: string;
  option: string;
  input?: unknown;
}
