// These types are the one description of the format: `npm run scenarios` writes schema.json and the reference from them.
// A `@comment` tells the reader of a document which names a string may be, or which names an object's keys declare.
// Such a string may also be any of its `@examples`, which are what an editor offers.
import type { Edge } from '../../../geometry/index.js';

/**
 * One line of text, shown as it is written.
 * @minLength 1
 * @maxLength 600
 * @pattern ^[^\u0000-\u001f\u007f-\u009f]*$
 */
export type Text = string;

/**
 * A few words, shown as they are written.
 * @minLength 1
 * @maxLength 80
 * @pattern ^[^\u0000-\u001f\u007f-\u009f]*$
 */
export type Label = string;

/**
 * A name of your own: a lower-case letter, and then lower-case letters, digits and hyphens.
 * @maxLength 28
 * @pattern ^[a-z][a-z0-9-]*$
 */
export type Name = string;

/**
 * Range bands of 100 mm. Fractions are allowed.
 * @minimum 0
 * @maximum 20
 */
export type Range = number;

/**
 * Millimetres. Three feet are 914.4.
 * @minimum 0
 * @maximum 1830
 */
export type Millimetres = number;

/**
 * Degrees clockwise: 0 faces the top edge, and 90 the right.
 * @minimum 0
 * @maximum 359
 */
export type Heading = number;

/**
 * One of your `sides`.
 * @comment names: side
 */
export type SideName = string;

/**
 * One of your `marks`.
 * @comment names: mark
 */
export type MarkName = string;

/**
 * One of your `pieces`.
 * @comment names: piece
 */
export type PieceName = string;

/**
 * A pilot's XWS id, such as `academypilot`.
 * @comment names: pilot
 */
export type PilotId = string;

/**
 * A ship type's XWS id, such as `firespray31`.
 * @comment names: ship-type
 */
export type ShipTypeId = string;

/**
 * An upgrade's XWS id, such as `protontorpedoes`.
 * @comment names: upgrade
 */
export type UpgradeId = string;

/**
 * A maneuver, such as `2-straight` or `1-bank-left`.
 * @comment names: maneuver
 */
export type ManeuverName = string;

/**
 * One of your `sides`, or: `this-side`; `other-side`, that of `other-ship`; `rivals`, all but `this-side`; `all-sides`.
 * The last two are in initiative order.
 * @comment names: side
 * @examples ["this-side", "other-side", "rivals", "all-sides"]
 */
export type SideWord = string;

/** One side or several. A side that has no seat in the match is left out. */
export type Sides = SideWord | SideWord[];

/** A place on the table. The origin is the bottom left corner. */
export interface Spot {
  x: Millimetres;
  y: Millimetres;
  /** 0 unless stated. */
  heading?: Heading;
}

export type Corner = 'bottom-left' | 'bottom-right' | 'top-left' | 'top-right';

/** How far to keep from each edge. */
export interface Margins {
  left?: Range;
  right?: Range;
  bottom?: Range;
  top?: Range;
}

/** Part of the table: what is left once every limit that you state is applied. With none, it is the whole table. */
export interface Shape {
  /** Within `range` of this edge. Ships that are placed here face away from it. */
  edge?: Edge;
  /** The square of side `range` in this corner. */
  corner?: Corner;
  /** The circle of radius `range` about this place. */
  around?: 'centre' | Spot;
  /** For `edge`, `corner` and `around`. 1 unless stated. */
  range?: Range;
  /** Beyond this range of every edge, or of those that are named. */
  margin?: Range | Margins;
  /**
   * From and to, left to right.
   * @minItems 2
   * @maxItems 2
   */
  x?: Millimetres[];
  /**
   * From and to, bottom to top.
   * @minItems 2
   * @maxItems 2
   */
  y?: Millimetres[];
}

/**
 * One of your `regions`; a side, for its zone; or `own`, the zone of `this-side`.
 * @comment names: region side
 * @examples ["own"]
 */
export type RegionName = string;

/** A place that depends on a number, an option, a roll or a side. */
export interface PlaceLookup {
  by: Amount;
  /** A list, for 1, 2, 3 and so on; or by value, such as `hit`. */
  values: (RegionName | Shape)[] | Record<string, RegionName | Shape>;
}

/** Where on the table. A list means any of them. */
export type Places = RegionName | Shape | PlaceLookup | (RegionName | Shape)[];

/**
 * A side, for its ships that have a pilot; a token ship or a piece; a mark, for whatever has it; or one of these words.
 *
 * - `this-ship`: the ship that the rule is about. `other-ship`: the one that it attacked or bumped, or that harmed it.
 * - `this-piece`: the piece that it flew over. `chosen`: what a player chose.
 * - `friends`, `rivals`: the ships with a pilot of `this-side`, and of all others.
 * - `all-ships`, token ships too. `obstacles`: every asteroid and debris cloud.
 * @comment names: side token-ship piece mark
 * @examples ["this-ship", "other-ship", "this-piece", "chosen", "friends", "rivals", "all-ships", "obstacles"]
 */
export type ThingName = string;

/** `reserve` has yet to be placed, `away` may come back, and `escaped` has left for good. `surviving` is all but `destroyed` and `escaped`. */
export type Status = 'in-play' | 'reserve' | 'docked' | 'away' | 'escaped' | 'destroyed' | 'surviving' | 'any';

/**
 * A number on a ship or piece: how many it has of one of your `marks`, of a piece that it carries or of a token; or the
 * `hull` and `shields` that it has left, its `damage` cards, `points`, `skill`, `agility`, or `speed` this round. A piece's
 * `number` counts those of its kind from 1, as they were placed.
 * @comment names: mark piece
 * @examples ["hull", "shields", "damage", "points", "skill", "agility", "speed", "number", "focus", "evade", "stress", "ion", "cloak", "tractor-beam", "weapons-disabled", "reinforce-fore", "reinforce-aft", "jam"]
 */
export type ValueName = string;

/** The ships and pieces of which all that you state is true. */
export interface Filter {
  /** Start from these. Left out, start from the ships that have a pilot. */
  is?: Things;
  /** Leave these out. */
  not?: Things;
  side?: Sides;
  /** `in-play` unless stated, or unless the key that takes this filter says otherwise. */
  status?: Status | Status[];
  pilot?: PilotId | PilotId[];
  shipType?: ShipTypeId | ShipTypeId[];
  size?: 'small' | 'large' | 'huge';
  /** It carries one of these pieces. */
  carrying?: PieceName;
  /**
   * Its numbers, as in `{"shields": 0}` or `{"cargo": {"atLeast": 2}}`.
   * @comment keys: ValueName
   */
  with?: Record<string, Amount | Bounds>;
  /** Any part of it is there. */
  in?: Places;
  /** All of it is there. */
  whollyIn?: Places;
  /** It is within `range` of one of these, other than itself. */
  near?: Things;
  /** For `near`. 1 unless stated. */
  range?: Range;
  /** It overlaps one of these. */
  on?: Things;
  /** It has bumped, or been bumped by, one of these. */
  touching?: Things;
  /** It came in the same squad as one of these. */
  squadOf?: Things;
  /** It is the last ship to have damaged one of these. */
  lastDamaged?: Things;
  /** Of the rest, those with the most of this. A tie keeps all that tie. */
  most?: ValueName;
  /** Of the rest, those with the least of this. */
  least?: ValueName;
}

/** Ships and pieces. A list means all that any of its entries picks. */
export type Things = ThingName | Filter | (ThingName | Filter)[];

/**
 * @asType integer
 * @minimum -100000
 * @maximum 100000
 */
export type Whole = number;

/**
 * One of your `counters` or `options`, or one of these words. An option that is true counts as 1.
 *
 * - `round`: 0 during set-up. `players`: the seats of all sides but the bot's. `sides-left`: those with a surviving ship.
 * - `score`: what `this-side` has scored. `points-destroyed`: the squad points that it has destroyed, less those of
 *   ships that have been revived. Two sides count them as the standard game does, and more by who dealt the last card.
 * - `this-side`: its name, for a look-up to go `by`.
 * - `amount`: the damage of `is-damaged`.
 * - Inside a `roll`: `hits`, `crits`, `focuses`, `evades`, `blanks`, and `rolled`, which is the total of six-sided dice
 *   or the face of the first other die.
 * @comment names: counter option
 * @examples ["round", "players", "sides-left", "score", "points-destroyed", "this-side", "amount", "hits", "crits", "focuses", "evades", "blanks", "rolled"]
 */
export type AmountName = string;

/** How many there are. */
export interface Count {
  count: Things;
}

/** A number of each of these ships or pieces, added up. */
export interface Total {
  total: ValueName;
  of: Things;
}

/** A number as other sides have it, added up. */
export interface ForSides {
  /** Worked out with each of them as `this-side`. */
  eachSide: Amount;
  of: Sides;
}

/** How many seats these sides have. */
export interface Seats {
  seats: Sides;
}

/** These, added up. */
export interface Sum {
  sum: Amount[];
}

/** The first of these, less the others. */
export interface Difference {
  difference: Amount[];
}

/** These, multiplied. */
export interface Product {
  product: Amount[];
}

/** The first of these divided by the others, rounded down. Dividing by 0 gives 0. */
export interface Quotient {
  quotient: Amount[];
}

/** The highest of these. */
export interface Highest {
  highest: Amount[];
}

/** The lowest of these. */
export interface Lowest {
  lowest: Amount[];
}

/** A number that depends on another, or on an option, a roll or a side. */
export interface Lookup {
  by: Amount;
  /** A list, for 1, 2, 3 and so on, whose last entry serves beyond its end; or by value. A value that is not listed gives 0. */
  values: Amount[] | Record<string, Amount>;
}

/** A whole number. No result goes beyond a million either way. */
export type Amount =
  | Whole
  | AmountName
  | Count
  | Total
  | ForSides
  | Seats
  | Sum
  | Difference
  | Product
  | Quotient
  | Highest
  | Lowest
  | Lookup;

/** Limits on a number. Each includes its end. */
export interface Bounds {
  atLeast?: Amount;
  atMost?: Amount;
  exactly?: Amount;
}

/**
 * One of your `options` that is true or false; `critical`, for critical damage or a face-up card; or `fled`, for a ship
 * that was destroyed by leaving the table.
 * @comment names: switch
 * @examples ["critical", "fled"]
 */
export type ConditionName = string;

/** Every one of these holds. */
export interface All {
  all: Condition[];
}

/** At least one of these holds. */
export interface Any {
  any: Condition[];
}

/** This does not hold. */
export interface Not {
  not: Condition;
}

/** A number is within limits. */
export interface Comparison extends Bounds {
  value: Amount;
}

/** It is this round, one of these, or one within limits. */
export interface InRound {
  round: Whole | Whole[] | Bounds;
}

/** One of your `options` has this value. */
export interface OptionIs {
  /** @comment names: option */
  option: string;
  is: string | number | boolean;
}

/** There is at least one of these. */
export interface Exists {
  exists: Things;
}

/** There is none of these. */
export interface None {
  none: Things;
}

/** All of these, wherever they are, have been destroyed. */
export interface Destroyed {
  destroyed: Things;
  /** So many are enough. */
  atLeast?: Amount;
}

/** One of these has escaped. */
export interface Escaped {
  escaped: Things;
  /** So many are needed. */
  atLeast?: Amount;
}

/** Something that is true or false. */
export type Condition =
  ConditionName | All | Any | Not | Comparison | InRound | OptionIs | Exists | None | Destroyed | Escaped;
