import type { DialEntry, ShipStats } from '../catalog/index.js';
import type { Base, End, Footprint, ManeuverId, Pose } from '../geometry/index.js';
import type { Complete, Json } from './json.js';

// The read-only fields decide which cards are in force, and are changed only through `Game.alter`.

export type ShipId = string;
export type SideId = string;

export const TOKENS = [
  'focus',
  'evade',
  'stress',
  'ion',
  'cloak',
  'tractor-beam',
  'weapons-disabled',
  'reinforce-fore',
  'reinforce-aft',
  'jam',
] as const;
export type Token = (typeof TOKENS)[number];

export type ShipStatus = 'in-play' | 'reserve' | 'docked' | 'away' | 'escaped' | 'destroyed';

export type Quadrant = 'front' | 'left' | 'right' | 'rear';

export interface Upgrade {
  uid: number;
  xws: string;
  readonly discarded: boolean;
  /** The side of a dual card that is up. Until one is chosen, the card does nothing. */
  readonly face?: string;
  /** Tokens that sit on the card, by kind. */
  tokens?: Record<string, number>;
  /** On a ship of two cards: the one that it is equipped to. A title or modification is the whole ship's. */
  section?: End;
}

export interface Damage {
  uid: number;
  /** Null for a stand-in, dealt when the deck and its discards have run out. */
  card: string | null;
  readonly faceUp: boolean;
  /** The round in which it was dealt or last turned face up. */
  round: number;
  /** Still being dealt: it can be turned or discarded before it has any effect. */
  readonly arriving?: true;
  /** On a huge ship: the section whose deck it is from. */
  section?: End;
  /** The uid of an upgrade that lies under it. */
  readonly covers?: number;
}

export interface Condition {
  uid: number;
  xws: string;
  /** The ship whose card assigned it. */
  by: ShipId | null;
  /** A damage card from its ship's deck that lies face up on it. */
  damageCard?: string;
  data?: Json;
}

export interface Dial {
  maneuver: ManeuverId;
  revealed: boolean;
  /** Other sides that have been allowed a look. */
  seenBy: SideId[];
}

/** What a ship has done in the current round. */
export interface RoundRecord {
  /** Whether it is to fly the ion maneuver in place of a dial. */
  ionized: boolean;
  activated: boolean;
  /** Whether it has had its turn in the Combat phase. */
  engaged: boolean;
  skipsAction: boolean;
  tractored: boolean;
  droppedBomb: boolean;
  actions: string[];
  attacks: number;
  /** The phase of its latest attack. */
  attackedIn?: string;
  /** Of the maneuver of its activation or, failing that, of the first that it executed. */
  speed: number | null;
  /** For a huge ship: the uids of the weapons that it has fired, with 0 for its primary weapon. */
  fired?: number[];
  skipsUseEnergy?: true;
}

/** What stands in for a pilot card on a token that flies or fights. */
export interface TokenProfile extends ShipStats {
  /** Stands where the ship type's id would. */
  type: string;
  dial: DialEntry[];
}

/** Roles and cargo that a mission has put on a ship or piece, with how many of each. Everyone sees them. */
export type Marks = Record<string, number>;

/** A mission's token with something on its other side. */
export interface HiddenToken {
  kind: string;
  value: string;
  faceUp: boolean;
  /** The sides that know its value while it is face down. */
  knownTo: SideId[];
}

/** One half of a huge ship, with its own damage deck. */
export interface Section {
  /** The pilot card's key. On a ship of one card, both sections have the same. */
  card: string;
  points: number;
  readonly crippled: boolean;
  deck: string;
  /** The last is the top card. */
  drawPile: string[];
  discards: string[];
}

export interface Ship {
  id: ShipId;
  side: SideId;
  seat: number;
  /** Tells it apart from every other ship of its side: "Academy Pilot 2". */
  name: string;
  /** The pilot card's key, or a token's own numbers. */
  card: string | TokenProfile;
  points: number;
  base: Base;
  footprint?: Footprint;
  readonly status: ShipStatus;
  /** Destroyed, but not yet removed: it stays for the rest of the attack, or for simultaneous fire. */
  doomed: boolean;
  /** While it is doomed: its destruction waits for its removal, or abilities have already answered it. */
  destruction?: 'postponed' | 'announced';
  /** The ship whose attack, card or bomb doomed it. */
  destroyedBy?: ShipId;
  /** Its removal has begun. */
  leaving?: true;
  /** Off the table, where it last was. */
  pose: Pose;
  shields: number;
  readonly damage: readonly Damage[];
  tokens: Partial<Record<Token, number>>;
  /** One entry for each blue target lock. */
  locks: ShipId[];
  touching: ShipId[];
  readonly upgrades: readonly Upgrade[];
  readonly conditions: readonly Condition[];
  dial: Dial | null;
  mobileArc?: Quadrant;
  /** Every huge ship has these two, and no other ship has. */
  sections?: Record<End, Section>;
  energy?: number;
  /** On a ship of two cards: how many of its `shields` are the aft section's. */
  aftShields?: number;
  /** It is no ship, but the hull and agility of the piece with the same id, so that the piece can be attacked. */
  fixture?: true;
  /** Which of its side's squads it came in, from 0. */
  squad?: number;
  /** In a mission with several levels. Things on different levels have nothing to do with each other. */
  level?: string;
  marks?: Marks;
  token?: HiddenToken;
  /** While it is docked: the ship that carries it. */
  carrier?: ShipId;
  round: RoundRecord;
}

export const newRoundRecord = (): Complete<RoundRecord> => ({
  ionized: false,
  activated: false,
  engaged: false,
  skipsAction: false,
  tractored: false,
  droppedBomb: false,
  actions: [],
  attacks: 0,
  speed: null,
  attackedIn: undefined,
  fired: undefined,
  skipsUseEnergy: undefined,
});

export const isInPlay = (ship: Ship): boolean => ship.status === 'in-play';
export const isFlying = (ship: Ship): boolean => ship.status === 'in-play' && !ship.fixture;
export const tokensOn = (ship: Ship, token: Token): number => ship.tokens[token] ?? 0;
export const hasToken = (ship: Ship, token: Token): boolean => tokensOn(ship, token) > 0;
export const isStressed = (ship: Ship): boolean => hasToken(ship, 'stress');
