import type { Slot } from '../../../catalog/index.js';
import type { Token } from '../../../core/index.js';
import type { ShipEntry, ShipLine } from './forces.js';
import type {
  Amount,
  Condition,
  Heading,
  Label,
  ManeuverName,
  Name,
  PieceName,
  Places,
  Range,
  Sides,
  SideWord,
  Spot,
  Text,
  Things,
  UpgradeId,
} from './words.js';

/** What any effect may have. */
export interface AnyEffect {
  /** It happens only if this holds. */
  if?: Condition;
  /** A name for it. A match that is waiting on it stores that name. */
  id?: Name;
}

/**
 * Effects, in order.
 * @maxItems 30
 */
export type Effects = Effect[];

/**
 * What the bot makes of an option, in points of damage. A focus action is worth about 0.5, and passing 0.
 * @minimum -20
 * @maximum 20
 */
export type Worth = number;

/**
 * One of your `counters`, or `score`.
 * @comment names: counter
 * @examples ["score"]
 */
export type CounterName = string;

/**
 * One of your `marks`, or a piece that ships can carry.
 * @comment names: mark piece
 */
export type Markable = string;

/** Adds to a side's score, or takes from it. */
export interface Score extends AnyEffect {
  score: Amount;
  /** `this-side` unless stated. */
  side?: Sides;
}

/** Adds to a counter, or takes from it. */
export interface Raise extends AnyEffect {
  raise: CounterName;
  /** 1 unless stated. */
  by?: Amount;
  /** For a counter that each side has. `this-side` unless stated. */
  side?: Sides;
}

/** Gives a counter a value. */
export interface SetCounter extends AnyEffect {
  set: CounterName;
  to: Amount;
  /** For a counter that each side has. `this-side` unless stated. */
  side?: Sides;
}

/** Puts marks on ships or pieces. */
export interface Mark extends AnyEffect {
  mark: Markable;
  on: Things;
  /** 1 unless stated. */
  count?: Amount;
}

/** Takes marks off ships or pieces. */
export interface Unmark extends AnyEffect {
  unmark: Markable;
  /** Unless stated, whatever has any, wherever it is. */
  from?: Things;
  /** All unless stated. */
  count?: Amount;
}

/** Gives ships tokens. */
export interface Give extends AnyEffect {
  give: Token;
  to: Things;
  /** 1 unless stated, and 10 at most. */
  count?: Amount;
}

/** Takes tokens from ships. */
export interface Take extends AnyEffect {
  take: Token;
  from: Things;
  /** All unless stated. */
  count?: Amount;
}

/** Damages ships, or pieces that have a hull. With no number stated it is one hit, and each number is 20 at most. */
export interface Damage extends AnyEffect {
  damage: Things;
  hits?: Amount;
  crits?: Amount;
  /** Face-down damage cards, which shields do not stop. */
  cards?: Amount;
  /** The ship that gets the credit. */
  by?: Things;
}

/** Repairs ships. */
export interface Repair extends AnyEffect {
  repair: Things;
  /** Damage cards to discard, the latest first. */
  hull?: Amount;
  shields?: Amount;
  /** Discarded upgrades of these slots come back. */
  upgrades?: Slot[];
}

/** Gives ships an upgrade, which needs no slot. A ship that has it already, or cannot carry it, gets nothing. */
export interface Equip extends AnyEffect {
  equip: UpgradeId;
  on: Things;
}

/** Lets ships perform a free action. */
export interface FreeAction extends AnyEffect {
  freeAction: Things;
}

/** Destroys ships, or pieces. */
export interface Destroy extends AnyEffect {
  destroy: Things;
}

/** Takes pieces off the table, or ships without destroying them. */
export interface Remove extends AnyEffect {
  remove: Things;
  /** A ship that is `away`, the default, can be deployed again. */
  as?: 'away' | 'escaped';
}

/** Puts destroyed ships in reserve, undamaged and with full shields. They keep their marks, and spent upgrades stay spent. */
export interface Revive extends AnyEffect {
  /** It picks among destroyed ships. */
  revive: Things;
}

/** Hands ships or pieces to another side. */
export interface Capture extends AnyEffect {
  capture: Things;
  side: SideWord;
}

/** Takes pieces off the table and aboard a ship, where each is a mark of the piece's name. */
export interface PickUp extends AnyEffect {
  pickUp: Things;
  by: Things;
}

/** Ships give up all that they carry of a piece. Unless stated it lands a 1-straight behind them, as a bomb does. At most 12 land, and the rest are lost. */
export interface Drop extends AnyEffect {
  drop: PieceName;
  from: Things;
  /** It goes aboard this ship instead, if there is one. */
  to?: Things;
  /** It lands here. */
  at?: Spot;
}

/** Pieces fly a maneuver, through everything. One that crosses an edge is removed. */
export interface Move extends AnyEffect {
  move: Things;
  maneuver: ManeuverName;
  /** For each that crosses an edge. */
  offTable?: Effects;
}

/** Token ships each fly one of their maneuvers, at their owner's choice and once a round at most. For a moment of the round only. */
export interface Fly extends AnyEffect {
  fly: Things;
  /** It may stay where it is. */
  optional?: boolean;
}

/** Pieces blow up and are removed. One roll is made for each, and every ship in range suffers its hits and crits. */
export interface Detonate extends AnyEffect {
  detonate: Things;
  /** Attack dice, 12 at most. */
  dice: Amount;
  /** 1 unless stated. */
  range?: Range;
}

/** A distance to keep. On a crowded table it shrinks, a band at a time, until there is room. */
export interface Distance {
  /**
   * At 0, it only must not overlap them.
   * @minimum 0
   * @maximum 6
   */
  range: number;
  of: Things;
}

/** Where something is put. A player picks the place, within all that you state, unless you state `at` or `random`. */
export interface Placement {
  /** It goes wholly inside. Unless stated: for a ship, its side's zone; for an obstacle, beyond Range 2 of the edges; otherwise, and with `near`, `behind` or `at`, anywhere. */
  in?: Places;
  /** Within `range` of one of these. */
  near?: Things;
  /** Within `range` of this and behind it, facing its way. */
  behind?: Things;
  /** For `near` and `behind`. 1 unless stated. */
  range?: Range;
  /** @maxItems 4 */
  beyond?: Distance | Distance[];
  facing?: Heading;
  /** Halfway between the left and right of its region, or between top and bottom for one along a side edge. */
  centred?: boolean;
  /** With a region of several parts: they are used by turns. */
  alternate?: boolean;
  /** Exactly here, one at each spot. A ship whose spot is taken goes close by. */
  at?: Spot | Spot[];
  /** The referee picks the place at random. */
  random?: boolean;
}

/**
 * One of your `pieces`, an `asteroid`, a `debris` cloud, any `obstacle`, or a `proximity-mine`.
 * @comment names: piece
 * @examples ["asteroid", "debris", "obstacle", "proximity-mine"]
 */
export type Placeable = string;

/** Puts pieces or obstacles on the table. For a piece with spots of its own, stating no place fills those that are empty. */
export interface Place extends AnyEffect, Placement {
  /**
   * With a list, the player chooses each time.
   * @maxItems 4
   */
  place: Placeable | Placeable[];
  /** How many in all. Unless stated it is 1, or one for each spot of `at`. */
  count?: Amount;
  /** In place of `count`: how many each side in `by` places. */
  each?: Amount;
  /** In place of `count`: until so many are on the table. */
  upTo?: Amount;
  /** Who places, by turns. Unless stated it is `this-side` where there is one, and otherwise all. */
  by?: Sides;
  /**
   * Beyond this range of the others of its kind. Unless stated it is 1 for obstacles, and 0 for pieces.
   * @minimum 0
   * @maximum 6
   */
  apart?: number;
  /** The asteroids of the first core set (the default), of the second, or the obstacles that the squads name. */
  from?: 'core' | 'core2' | 'squads';
}

/** Brings ships on to the table. While a ship is placed it is `this-ship`. One that finds no room goes on waiting. */
export interface Deploy extends AnyEffect, Placement {
  /** It picks among ships that are in reserve or away. */
  deploy: Things;
  /** Lowest pilot skill first, across all sides. Otherwise each side in turn places all its ships, in any order. */
  bySkill?: boolean;
  /** At most so many for each side. */
  count?: Amount;
  /** A side may stop when it likes. */
  optional?: boolean;
  /** Who places them, if not their owner. */
  by?: SideWord;
  /** After each ship is placed. */
  do?: Effects;
}

/** Gives a side new ships and deploys them. Huge ships cannot be added. */
export interface Add extends AnyEffect, Placement {
  /**
   * A line may also be the name of a token ship.
   * @maxItems 12
   */
  add: ShipLine | ShipEntry | (ShipLine | ShipEntry)[];
  /** `this-side` unless stated. */
  side?: SideWord;
  /** They wait in reserve for a `deploy`. */
  inReserve?: boolean;
  /** After each ship is placed. */
  do?: Effects;
}

/** A side chooses a ship or piece, which is `chosen` in what follows. With only one to choose, nobody is asked. */
export interface Choose extends AnyEffect {
  choose: Things;
  prompt: Text;
  /** Each of these in turn, as `this-side`. `this-side` unless stated. */
  by?: Sides;
  /** How many different ones each chooses, one at a time. 1 unless stated. */
  count?: Amount;
  /** It may decline, or stop early. */
  optional?: boolean;
  /** It chooses a squad, and all of that squad's ships that are on offer are `chosen`. */
  bySquad?: boolean;
  /** Starts each option's label, as in "Detonate". */
  verb?: Label;
  /** For an optional choice. Unless stated the bot takes one that only brings ships on, declines a swap, and otherwise judges by the target. */
  worth?: Worth;
  do: Effects;
}

/** One answer to a question. */
export interface Answer {
  text: Label;
  /** It is on offer only if this holds. */
  if?: Condition;
  /** Without any, the bot takes the first answer. */
  worth?: Worth;
  do: Effects;
}

/** A side answers a question. */
export interface Question extends AnyEffect {
  ask: Text;
  /** Each of these in turn, as `this-side`. `this-side` unless stated. */
  by?: Sides;
  /**
   * The first on offer is what a clock plays.
   * @comment keys: Name
   * @minProperties 1
   * @maxProperties 12
   */
  answers: Record<string, Answer>;
}

/** Rolls dice that no card can modify. Inside another roll, the results of both count. */
export interface Roll extends AnyEffect {
  /** How many, 12 at most. */
  roll: Amount;
  /** `attack` unless stated. */
  dice?: 'attack' | 'defense' | 'six-sided';
  do: Effects;
}

/** Does something for each ship, as `this-ship`, or each piece, as `this-piece`. Its side is `this-side`. */
export interface ForEach extends AnyEffect {
  forEach: Things;
  do: Effects;
}

/** Does something for each side, as `this-side`. */
export interface ForEachSide extends AnyEffect {
  forEachSide: Sides;
  do: Effects;
}

/** Does something several times. */
export interface Repeat extends AnyEffect {
  /** 30 at most. */
  repeat: Amount;
  do: Effects;
}

/** Puts the sides in a new initiative order. A tie is broken at random. */
export interface OrderSides extends AnyEffect {
  orderSides: 'lowest-first' | 'highest-first';
  /** Worked out with each side as `this-side`. */
  by: Amount;
}

/** Writes a line in the log. */
export interface Say extends AnyEffect {
  say: Text;
}

/** Stops what a `would-` moment is about. */
export interface Prevent extends AnyEffect {
  prevent: true;
}

/** Does one thing or another. */
export interface Branch extends AnyEffect {
  if: Condition;
  do: Effects;
  else?: Effects;
}

/** Something that happens. Its first key says what. */
export type Effect =
  | Score
  | Raise
  | SetCounter
  | Mark
  | Unmark
  | Give
  | Take
  | Damage
  | Repair
  | Equip
  | FreeAction
  | Destroy
  | Remove
  | Revive
  | Capture
  | PickUp
  | Drop
  | Move
  | Fly
  | Detonate
  | Place
  | Deploy
  | Add
  | Choose
  | Question
  | Roll
  | ForEach
  | ForEachSide
  | Repeat
  | OrderSides
  | Say
  | Prevent
  | Branch;
