import type { Difficulty, ObstacleKind } from '../../../catalog/index.js';
import type { Effects, Worth } from './effects.js';
import type { Few, Side, Squads } from './forces.js';
import type { Rule } from './rules.js';
import type {
  Amount,
  Condition,
  Label,
  ManeuverName,
  Name,
  Range,
  Shape,
  SideName,
  Sides,
  Spot,
  Text,
  Things,
  Whole,
} from './words.js';

/** The play area, in millimetres. */
export interface TableSize {
  /**
   * @minimum 600
   * @maximum 1830
   */
  width: number;
  /**
   * @minimum 600
   * @maximum 1830
   */
  height: number;
}

/** Something that the host of a match may set. It is true or false, one of `values`, or a number from `min` to `max`. */
export interface MatchOption {
  text: Text;
  default: Name | Whole | boolean;
  /**
   * @minItems 1
   * @maxItems 8
   */
  values?: (Name | Whole)[];
  min?: Whole;
  max?: Whole;
}

/** A named part of the table. One with the name of a side is that side's zone. */
export interface Region extends Shape {
  /** What it is for. */
  text?: Text;
  /**
   * In place of one shape: several.
   * @minItems 1
   * @maxItems 8
   */
  parts?: Shape[];
}

/** A rectangle, in millimetres. Its length is along its heading. */
export interface Rectangle {
  /**
   * @minimum 5
   * @maximum 1830
   */
  width: number;
  /**
   * @minimum 5
   * @maximum 1830
   */
  length: number;
}

/** A disc, in millimetres. */
export interface Disc {
  /**
   * @minimum 5
   * @maximum 400
   */
  radius: number;
}

/** A kind of token on the table. Ships fly through it unless it is an obstacle. */
export interface Piece {
  /** One of the cardboard tokens, or a size. A disc of 15 mm radius unless stated. */
  shape?: 'satellite' | 'mine' | Rectangle | Disc;
  /** It follows the rules of this obstacle. */
  obstacle?: ObstacleKind;
  /**
   * Whose it is: a side's, or with `placer` that of whoever places it.
   * @comment names: side
   * @examples ["placer"]
   */
  side?: string;
  /**
   * One lies at each of these spots from the start.
   * @maxItems 24
   */
  at?: Spot | Spot[];
}

/** The token that stands for a ship, in millimetres. */
export interface TokenSize {
  /**
   * @minimum 20
   * @maximum 80
   */
  width: number;
  /**
   * @minimum 20
   * @maximum 120
   */
  length: number;
}

/** A token that counts as a small ship of pilot skill 0, and never acts. It joins its side's reserve just before the first ships are deployed. */
export interface TokenShip {
  name: Label;
  side: SideName;
  /** 40 by 40 unless stated. */
  size?: TokenSize;
  /** It attacks in any direction. Left out, it has no attack. */
  attack?: Amount;
  /**
   * How far it attacks. 3 unless stated.
   * @asType integer
   * @minimum 1
   * @maximum 5
   */
  range?: number;
  agility: Amount;
  hull: Amount;
  shields?: Amount;
  /** What the `fly` effect offers. Unless stated, a straight 2 and both banks of speed 1. */
  maneuvers?: ManeuverName[];
  /** The colour of those. `white` unless stated. */
  difficulty?: Difficulty;
  /** How many there are at the start. 1 unless stated. */
  count?: Few;
}

/** A number that all can see, among the match's `tallies`. */
export interface Counter {
  /** What it counts. */
  text?: Text;
  /** Each side has its own, shown as `<side>-<name>`. */
  perSide?: boolean;
  /** 0 unless stated. */
  start?: Amount;
}

/** A way for the match to end. If opposing sides win together, they draw. */
export interface Objective {
  text: Text;
  /** Whose it is, each as `this-side`. All sides unless stated. With several, the id is `<side>-<name>`. */
  side?: Sides;
  if: Condition;
  /** `win` unless stated. A side that meets a `lose` is out: its ships are destroyed, it gets no others, and the last side in wins. A `bonus` is only recorded in the result, if it holds as the match ends. */
  result?: 'win' | 'draw' | 'lose' | 'bonus';
  /** `always`, the default, is after each maneuver, action, turn and phase, once simultaneous fire is over. `at-once` does not wait for that fire. */
  checked?: 'always' | 'at-once' | 'round-end' | 'game-end';
}

/** How the match ends when no objective has ended it. */
export interface End {
  /** In words. Left out, it is worded for you. */
  text?: Text;
  /**
   * The last round: the default of the match's option `maxRounds`. 50 unless stated.
   * @asType integer
   * @minimum 1
   * @maximum 200
   */
  rounds?: number;
  /** It ends sooner if this holds. */
  if?: Condition;
  /**
   * A side, `highest-score` or `nobody`. A tie for first place is a draw. Unless stated it is `nobody`, or
   * `highest-score` in a scenario without `objectives`.
   * @comment names: side
   * @examples ["highest-score", "nobody"]
   */
  winner?: string;
  /** The final score of `this-side`. Unless stated it is `score`, with `points-destroyed` added in a scenario without `objectives`. */
  score?: Amount;
}

/** Has the bot keep ships near something. */
export interface KeepNear {
  keepNear: Things;
  who: Things;
  /** 1 unless stated. */
  range?: Range;
  /** Of getting there a round sooner. 1 unless stated. */
  worth?: Worth;
  if?: Condition;
}

/** Has the bot keep ships away from something. */
export interface Avoid {
  avoid: Things;
  who: Things;
  /** 1 unless stated. */
  range?: Range;
  /** Of staying away. 1 unless stated. */
  worth?: Worth;
  if?: Condition;
}

/** Has the bot hunt these, or guard them if they are its own. */
export interface Prize {
  prize: Things;
  /** Damage to them counts so many times over. 2 unless stated. */
  worth?: Worth;
  if?: Condition;
}

/** Advice for the bot, besides what it works out from the objectives. */
export type Hint = KeepNear | Avoid | Prize;

/** A scenario for X-Wing Miniatures, first edition. */
export interface Scenario {
  /**
   * Where an editor finds this schema.
   * @maxLength 600
   */
  $schema?: string;
  /** The version of the format. */
  format: 1;
  name: Label;
  /** What it is about, in a sentence or two. */
  summary?: Text;
  /** Whose idea it is, and where it was published. */
  credit?: Text;
  /** The id of your upload that this is an edit of. */
  replaces?: Label;
  /** Three feet square unless stated. */
  area?: TableSize;
  /**
   * @comment declares: option
   * @maxProperties 8
   */
  options?: Record<string, MatchOption>;
  /**
   * Without a region of its name, a side's zone is Range 1 of an edge: bottom, top, left and right, in this order. Five or six share the bottom and top.
   * @comment declares: side
   * @minProperties 2
   * @maxProperties 6
   */
  sides: Record<string, Side>;
  /** What each side builds unless it says otherwise. 100 points unless stated. */
  squad?: Squads;
  /** The side that has initiative. Unless stated, the cheapest force chooses. */
  initiative?: SideName;
  /**
   * @comment declares: region
   * @maxProperties 24
   */
  regions?: Record<string, Region>;
  /**
   * @comment declares: piece
   * @maxProperties 12
   */
  pieces?: Record<string, Piece>;
  /**
   * @comment declares: token-ship
   * @maxProperties 8
   */
  tokenShips?: Record<string, TokenShip>;
  /**
   * Roles and cargo that ships and pieces can have, each with what it means. All players see them.
   * @comment declares: mark
   * @maxProperties 24
   */
  marks?: Record<string, Text>;
  /**
   * @comment declares: counter
   * @maxProperties 16
   */
  counters?: Record<string, Counter>;
  /** What happens before round 1. Unless stated, the sides place six obstacles by turns, and deploy in their zones by pilot skill. */
  setUp?: Effects;
  /**
   * @comment declares: rule
   * @maxProperties 40
   */
  rules?: Record<string, Rule>;
  /**
   * Unless stated, a side wins if a round ends with all its rivals destroyed.
   * @comment declares: objective
   * @maxProperties 16
   */
  objectives?: Record<string, Objective>;
  end?: End;
  /** @maxItems 12 */
  hints?: Hint[];
}
