import type { Faction } from '../../catalog/index.js';
import type { SquadWarning } from '../verdict.js';

/** Words of a pasted list that are not in the squad, since they name no card, or several. */
export interface Unread {
  /** From 1. */
  line: number;
  text: string;
  /** XWS ids of the cards that may have been meant. */
  suggestions: string[];
}

/** A squad that can be read as XWS, with what was found on the way to it. */
export interface Draft {
  faction: Faction;
  name?: string;
  description?: string;
  pilots: { name: string; ship: string; upgrades: string[] }[];
  obstacles?: string[];
  damagedeck?: string;
  /** What the text says that the squad costs. */
  total?: number;
  unread: Unread[];
  warnings: SquadWarning[];
}
