import type { Base, ManeuverId } from '../geometry/index.js';

export const FACTIONS = ['rebel', 'imperial', 'scum'] as const;
export type Faction = (typeof FACTIONS)[number];

export type Subfaction = 'rebel-alliance' | 'resistance' | 'galactic-empire' | 'first-order' | 'scum-and-villainy';

export type Size = 'small' | 'large' | 'huge';

/** Upgrade slots under their XWS keys. */
export const SLOTS = [
  'ept',
  'amd',
  'samd',
  'system',
  'tech',
  'turret',
  'cannon',
  'torpedo',
  'missile',
  'bomb',
  'crew',
  'illicit',
  'hardpoint',
  'team',
  'cargo',
  'title',
  'mod',
] as const;
export type Slot = (typeof SLOTS)[number];

export type BarAction =
  | 'focus'
  | 'evade'
  | 'target-lock'
  | 'barrel-roll'
  | 'boost'
  | 'cloak'
  | 'slam'
  | 'reinforce'
  | 'reload'
  | 'coordinate'
  | 'rotate-arc'
  | 'jam'
  | 'recover';

export type Difficulty = 'green' | 'white' | 'red';

/** An arc printed on a ship's base. The special arc counts for abilities but carries no primary weapon. */
export type PrintedArc = 'primary' | 'auxiliary-rear' | 'auxiliary-180' | 'special' | 'mobile' | 'bullseye';

/** Range bands, both ends included. */
export interface RangeSpan {
  min: number;
  max: number;
}

export interface DialEntry {
  maneuver: ManeuverId;
  difficulty: Difficulty;
  /** Energy that a huge ship gains from the maneuver. */
  energy?: number;
}

export interface ShipStats {
  /** Primary weapon value; null for a ship without one. */
  attack: number | null;
  agility: number;
  hull: number;
  shields: number;
}

/** A ship type, or one section of a two-section ship. */
export interface ShipType extends ShipStats {
  xws: string;
  name: string;
  factions: Faction[];
  size: Size;
  base: Base;
  /** For a section: the XWS id of the whole ship, and which end this is. */
  section: { of: string; end: 'fore' | 'aft' } | null;
  energy: number | null;
  /** @format double */
  epicPoints: number;
  actions: BarAction[];
  arcs: PrintedArc[];
  /** Whether the primary weapon is a turret. */
  turret: boolean;
  dial: DialEntry[];
}

export interface PilotCard extends ShipStats {
  /** `faction/ship/xws`: the three together identify a pilot. */
  key: string;
  xws: string;
  name: string;
  faction: Faction;
  subfaction: Subfaction;
  ship: string;
  skill: number;
  points: number;
  unique: boolean;
  /** False for a pilot that enters play through another card and is never bought. */
  purchasable: boolean;
  /** The printed upgrade bar, without the title and modification that every ship has. */
  slots: Slot[];
  /** Range of the primary weapon. */
  range: RangeSpan;
  /** The pilot ability as HTML; empty without one. */
  text: string;
  image: string;
}

/** One side of a dual card. */
export interface UpgradeFace {
  id: string;
  name: string;
  text: string;
  image: string;
}

export interface UpgradeCard {
  xws: string;
  name: string;
  slot: Slot;
  /** How many slots of its kind the card fills. */
  slotCount: number;
  points: number;
  unique: boolean;
  limited: boolean;
  /** The most copies in one squad; null for no limit. */
  squadLimit: number | null;
  /** Who may equip it; null for anyone. */
  factions: Faction[] | null;
  sizes: Size[] | null;
  ships: string[] | null;
  attack: number | null;
  range: RangeSpan | null;
  energy: number | null;
  text: string;
  image: string;
  /** Both sides of a dual card; empty for any other. */
  faces: UpgradeFace[];
}

export interface ConditionCard {
  xws: string;
  name: string;
  unique: boolean;
  text: string;
  image: string;
}

export type DamageDeckId = 'core' | 'core2';

export interface DamageCard {
  /** The card's name in kebab-case. Two decks may have different cards of one id. */
  id: string;
  name: string;
  trait: 'pilot' | 'ship';
  count: number;
  /** Empty for a huge ship's card whose effect is unknown. */
  text: string;
  image: string | null;
}

export interface DamageDeck<Id extends string = string> {
  id: Id;
  name: string;
  cards: DamageCard[];
}
