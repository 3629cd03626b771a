import type { Faction, Size, Slot } from '../../../catalog/index.js';
import type { Amount, Condition, MarkName, Name, PilotId, ShipTypeId, Text, UpgradeId } from './words.js';

/**
 * A pilot's XWS id and then those of its upgrades, as in `lukeskywalker r2d2`. Write `attackshuttle/herasyndulla` for a
 * pilot that flies several ships.
 * @maxLength 400
 */
export type ShipLine = string;

/** Several ships alike, or one with a mark. */
export interface ShipEntry {
  ship: ShipLine;
  /** 1 unless stated. */
  count?: Amount;
  mark?: MarkName;
}

/** @maxItems 30 */
export type ShipList = (ShipLine | ShipEntry)[];

/**
 * @asType integer
 * @minimum 0
 * @maximum 30
 */
export type Few = number;

/** The ships of a squad of which all that you state is true. */
export interface CardFilter {
  size?: Size;
  shipType?: ShipTypeId | ShipTypeId[];
  pilot?: PilotId | PilotId[];
  /** Whether its pilot is unique. */
  unique?: boolean;
  /** It has this equipped. */
  upgrade?: UpgradeId;
}

/** From and to. Each is included. */
export interface Between {
  atLeast?: Few;
  atMost?: Few;
}

/** A change to what ships cost or may equip. */
export interface HouseRule {
  /** Only for the ship with this mark. */
  mark?: MarkName;
  /** The pilot costs so many times its points. */
  pilotCostTimes?: Few;
  /** So many points of each ship's upgrades are free. */
  freeUpgradePoints?: Few;
  /** Slots that it has besides its own. */
  extraSlots?: Slot[];
  /** Slots that it has in place of its own of those kinds. */
  slots?: Slot[];
}

/** A squad that a player builds. */
export interface Squad {
  /** 100 unless stated, and 400 at most. It may depend on options and on `players`. */
  points?: Amount;
  /** How many such squads the side brings: 1 unless stated. With `one-per-seat`, each seat flies one. */
  count?: Few | 'one-per-seat';
  /** A mark that all its ships have. */
  role?: MarkName;
  /** How many ships it has. */
  ships?: Few | Between;
  /** Every ship must fit this. */
  only?: CardFilter;
  /** For each of these, one ship must fit it. */
  needs?: CardFilter[];
  /** No ship may fit any of these. */
  banned?: CardFilter[];
  /** No pilot appears twice among the side's squads, unique or not. */
  noRepeats?: boolean;
  /** It may hold pilots of any faction, each with the upgrades of its own. */
  mixedFactions?: boolean;
  /** It may hold huge ships, within the limits of an epic squad. */
  hugeShips?: boolean;
  /** The player puts each of these on one ship while building. The sample has them on its first ships. */
  marks?: MarkName[];
  houseRules?: HouseRule[];
  /** What a seat flies if it brings nothing. Left out, the referee makes one up. */
  sample?: ShipList;
}

/** @maxItems 6 */
export type Squads = Squad | Squad[];

/** One way for a side to make up its force. */
export interface Force {
  /** What a player asks for as `variant`. Unless stated it is `built`, or `preset` if there is no squad to build. */
  id?: Name;
  /** Its limits, in words. Left out, they are worded for you. */
  text?: Text;
  /** It is on offer only if this holds. It may depend on options and on `players`. */
  if?: Condition;
  /** Ships that are flown as listed. */
  ships?: ShipList;
  squad?: Squads;
}

/**
 * @asType integer
 * @minimum 1
 * @maximum 6
 */
export type SeatCount = number;

/** From and to. Each is included. */
export interface SeatRange {
  /** 1 unless stated. */
  atLeast?: SeatCount;
  atMost: SeatCount;
}

/** One player or one team. All sides are hostile to each other. With no `ships`, `squad` or `forces`, it builds the scenario's `squad`. */
export interface Side {
  /**
   * Any unless stated. A side called `rebel`, `resistance`, `imperial`, `first-order` or `scum` has that one unless stated.
   * @minItems 1
   */
  factions?: Faction[];
  /** How many players it has: 1 unless stated. The first brings the whole force, and shares it out. */
  seats?: SeatCount | SeatRange;
  /** A match may be played without it. */
  optional?: boolean;
  /** Nobody plays it: a match that gives it no seat gets a bot for it, and it does not count among `players`. */
  bot?: boolean;
  /** Ships that are flown as listed. An empty list is a side that starts with none. */
  ships?: ShipList;
  squad?: Squads;
  /**
   * In place of `ships` and `squad`: forces to choose from. The first on offer is the default.
   * @minItems 1
   * @maxItems 4
   */
  forces?: Force[];
}
