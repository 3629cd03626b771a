import type { Faction, PilotCard, Slot, UpgradeCard } from '../catalog/index.js';
import type { XwsSquad } from './xws.js';

/** One pilot card of a squad, with its upgrades. */
export interface SquadEntry {
  /** Its place in the squad's `pilots`. */
  index: number;
  pilot: PilotCard;
  upgrades: readonly UpgradeCard[];
}

export interface PricedEntry extends SquadEntry {
  /** What the upgrades cost together, after discounts. */
  upgradePoints: number;
}

/** A mission's objection to a squad, or to the entry at `index`. */
export interface Objection {
  message: string;
  index?: number;
}

/** What a squad is judged against: a format, or a format with a mission's changes spread over it. */
export interface SquadRules {
  /** The most squad points; null for no limit. */
  points: number | null;
  hugeShips: boolean;
  /** The most epic points; null for no limit. */
  epicPoints: number | null;
  /** The most ships of one type, by size; null for no limit. */
  shipsOfOneType: { small: number; large: number } | null;
  /** The factions that may be played; any when absent. */
  factions?: readonly Faction[];
  /** Pilots of any faction may fly together, each with the upgrades of its own. */
  mixedFactions?: boolean | undefined;
  /** No pilot appears twice, here and `alongside`, whether or not it is unique. */
  noRepeats?: boolean | undefined;
  /** An entry's upgrade bar, given the one that its cards leave it with (title and modification included). */
  slots?: (entry: SquadEntry, bar: readonly Slot[]) => readonly Slot[];
  /** What an entry is charged, given its usual cost. The verdict's points are these charges. */
  cost?: (entry: PricedEntry, usual: number) => number;
  /** Other squads of the same side, whose unique names are taken. */
  alongside?: readonly XwsSquad[];
  /** Further demands, each reported as a `mission-constraint`. Unknown pilots are not among the entries. */
  constraints?: (entries: readonly PricedEntry[]) => Objection[];
}

export const FORMAT_IDS = ['standard', 'epic'] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

export const FORMATS: Readonly<Record<FormatId, Readonly<SquadRules>>> = {
  standard: { points: 100, hugeShips: false, epicPoints: null, shipsOfOneType: null },
  epic: { points: 300, hugeShips: true, epicPoints: 5, shipsOfOneType: { small: 12, large: 6 } },
};
