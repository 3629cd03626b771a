import type { DieResult } from '../../engine/index.js';

export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

/**
 * A player's record in public matches against other people. Sandbox matches do not count.
 * @example { "playerId": "019b5400-6c1e-7a52-8d3b-5f0c2e9a7b41", "wins": 2, "losses": 1, "draws": 0, "byMission": { "dogfight": { "wins": 2, "losses": 1, "draws": 0 } }, "byFaction": { "rebel": { "wins": 2, "losses": 1, "draws": 0 } } }
 */
export interface PlayerStats extends Tally {
  /** @format uuid */
  playerId: string;
  byMission: Record<string, Tally>;
  byFaction: Record<string, Tally>;
}

export const PLAYED_BY = ['people', 'people-and-bots', 'bots'] as const;
export type PlayedBy = (typeof PLAYED_BY)[number];

export interface SideRecord extends Tally {
  /** @example "rebel" */
  side: string;
  /**
   * Wins over matches, or null before the first.
   * @example 0.5
   * @format double
   */
  winRate: number | null;
}

/** How each side of a mission fares in public matches. Sandbox matches, and those against oneself, do not count. */
export interface MissionStats {
  /** @example "political-escort" */
  mission: string;
  matches: number;
  sides: SideRecord[];
}

export const CARD_KINDS = ['pilot', 'upgrade', 'ship'] as const;
export type CardKind = (typeof CARD_KINDS)[number];

/** How the sides that fielded a card have fared, in the matches that count for a mission's statistics. */
export interface CardStats extends Tally {
  kind: CardKind;
  /** @example "lukeskywalker" */
  xws: string;
  /** A pilot's, as one id may be that of several cards. */
  ship?: string;
  /** A pilot's. */
  faction?: string;
  /** One for each side that fielded it, however many copies. */
  games: number;
  /** @format double */
  winRate: number;
  /**
   * Wilson's 95% interval for the win rate.
   * @format double
   */
  interval: { low: number; high: number };
}

/** Dice as they first fell in attacks, before any reroll or change, beside what fair dice give on average. */
export interface DiceFigures {
  rolled: number;
  /** @example { "hit": 4, "crit": 1, "focus": 2, "blank": 1 } */
  results: Partial<Record<DieResult, number>>;
  /**
   * @example { "hit": 3, "crit": 1, "focus": 2, "blank": 2 }
   * @format double
   */
  expected: Partial<Record<DieResult, number>>;
}

export interface Figures {
  attacks: number;
  attacksHit: number;
  /** Damage that others suffered from its attacks, cards and bombs. Cards dealt without damage do not count. */
  damageDealt: number;
  damageSuffered: number;
  attackDice: DiceFigures;
  defenseDice: DiceFigures;
}

export interface SideFigures extends Figures {
  /** @example "red" */
  side: string;
}

export interface ShipFigures extends SideFigures {
  /** @example "red-1" */
  ship: string;
  /** @example "Luke Skywalker" */
  name: string;
}

/** What each side and ship has done, up to a version. */
export interface MatchStats {
  /** @format uuid */
  matchId: string;
  version: number;
  sides: SideFigures[];
  ships: ShipFigures[];
}
