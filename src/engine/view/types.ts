import type { DamageDeckId, ObstacleKind } from '../catalog/index.js';
import type {
  CardSource,
  Decision,
  Json,
  Die,
  DieKind,
  EventFields,
  EventType,
  Phase,
  Quadrant,
  Result,
  ShipStatus,
  Sourced,
  Token,
} from '../core/index.js';
import type { Area, Base, End, ManeuverId, Point, Pose } from '../geometry/index.js';

/** The seats that a viewer holds: none for a spectator. */
export type Viewer = readonly number[];

export interface DamageView {
  faceUp: boolean;
  /**
   * Absent while the card is face down.
   * @example "console-fire"
   */
  card?: string;
  /** On a huge ship: the section whose deck it is from. */
  section?: End;
  /** The XWS id of an upgrade that cannot be used while this card is face up. */
  covers?: string;
}

export interface UpgradeView {
  /** @example "protontorpedoes" */
  xws: string;
  discarded: boolean;
  /** The side of a dual card that is up. */
  face?: string;
  /** Tokens on the card, by kind. */
  tokens?: Record<string, number>;
  /** On a ship of two cards: the one that it is equipped to. */
  section?: End;
}

export interface ConditionView {
  xws: string;
  /** The ship that assigned it. */
  by: string | null;
  /** A damage card that lies face up on it. */
  damageCard?: string;
}

export interface DialView {
  set: boolean;
  revealed: boolean;
  /** Absent while it is hidden from the caller. */
  maneuver?: ManeuverId;
}

/** Something that a card has done to a ship for a while. */
export interface EffectView {
  /** The card that it comes from. */
  card: string;
  /** @example "round" */
  until: string;
  /** The card again, with the ship that has it. */
  source: CardSource;
  /** With `data`, the engine's own name for what it does. They are for the library's `gameFromView`, and may change. */
  name: string;
  data?: Json;
}

/** A mission's token that has something on its other side. */
export interface HiddenTokenView {
  /** @example "cache" */
  kind: string;
  faceUp: boolean;
  /** Absent while it is hidden from the caller. */
  value?: string;
}

/** One half of a huge ship. Only on a ship of two cards has it hull and shields of its own. */
export interface SectionView {
  id: End;
  /** Empty while the ship is off the table. */
  outline: Point[];
  crippled: boolean;
  hull?: number;
  shields?: number;
  maxHull?: number;
  maxShields?: number;
  /** The id of its damage deck. */
  deck: string;
  cardsLeft: number;
  discards: string[];
}

export interface ShipView {
  /** @example "red-1" */
  id: string;
  side: string;
  seat: number;
  /** @example "Luke Skywalker" */
  name: string;
  /**
   * The pilot's XWS id; null for a token ship.
   * @example "lukeskywalker"
   */
  pilot: string | null;
  /** @example "xwing" */
  ship: string;
  base: Base;
  points: number;
  status: ShipStatus;
  /** Null, and the outline empty, while it is off the table. */
  pose: Pose | null;
  outline: Point[];
  /** Current values, with every card counted. */
  skill: number;
  attack: number | null;
  agility: number;
  /** What is left. A ship in play at 0 is about to be removed. */
  hull: number;
  shields: number;
  maxHull: number;
  maxShields: number;
  damage: DamageView[];
  /** An absent token is 0. */
  tokens: Partial<Record<Token, number>>;
  /** What it has locked. */
  locks: string[];
  touching: string[];
  conditions: ConditionView[];
  effects: EffectView[];
  upgrades: UpgradeView[];
  dial: DialView;
  mobileArc?: Quadrant;
  /** For a huge ship: the energy on the ship itself. That on its upgrades is among their `tokens`. */
  energy?: number;
  maxEnergy?: number;
  /** For a huge ship: fore, then aft. `hull` and `shields` above are totals. */
  sections?: SectionView[];
  /** While it is docked: the ship that carries it. */
  carrier?: string;
  /** Which of its side's squads it came in, from 0. Absent for a ship that a card or the mission added. */
  squad?: number;
  /** In a mission with several levels. */
  level?: string;
  /** Roles and cargo that the mission has given it, with how many of each. */
  marks: Record<string, number>;
  token?: HiddenTokenView;
}

/** An obstacle, a bomb or a mission's token. */
export interface PieceView {
  /** @example "asteroid-1" */
  id: string;
  /** @example "asteroid" */
  kind: string;
  /** For an obstacle, its XWS id. */
  shape?: string;
  /** The side that it belongs to, if any. */
  side?: string;
  pose: Pose;
  outline: Point[];
  /** The rules that it follows when a ship flies over it or shoots through it. */
  obstacle?: ObstacleKind;
  /** For a piece that can be locked and attacked: what hull it has left, and its agility. */
  hull?: number;
  agility?: number;
  level?: string;
  marks: Record<string, number>;
  token?: HiddenTokenView;
}

export interface AttackView {
  attacker: string;
  defender: string;
  /** The section of a huge defender that is attacked. */
  section?: End;
  /** `primary`, or the weapon's XWS id. */
  weapon: string;
  range: number;
  obstructed: boolean;
  attackDice: Die[];
  defenseDice: Die[];
}

/** Dice rolled outside an attack, while an ability can still change them. */
export interface RollView {
  ship: string | null;
  pool: DieKind;
  dice: Die[];
}

export interface DeckView {
  side: string;
  deck: DamageDeckId;
  cardsLeft: number;
  discards: string[];
}

export interface ObjectiveView {
  id: string;
  side: string;
  text: string;
  /** Progress, as so much `done` of so much `needed`. */
  done: number;
  needed: number;
}

/** A card in the match whose text the referee does not apply. */
export interface UnautomatedCard {
  ship: string;
  type: 'pilot' | 'upgrade' | 'damage';
  /** For a face-up damage card, its id. */
  xws: string;
}

/** A game as one viewer may see it. */
export interface GameView {
  /** 0 during set-up. */
  round: number;
  phase: Phase;
  /** Null until it is settled. */
  initiative: string | null;
  initiativeOrder: string[];
  /** The ship whose turn it is. */
  active: string | null;
  area: Area;
  ships: ShipView[];
  pieces: PieceView[];
  attack: AttackView | null;
  roll: RollView | null;
  decks: DeckView[];
  objectives: ObjectiveView[];
  /** What the mission counts, such as passengers captured. */
  tallies: Record<string, number>;
  unautomated: UnautomatedCard[];
  /** The seats that have a decision to make. */
  waitingFor: number[];
  /** The caller's own open decisions. */
  pending: Decision[];
  result: Result | null;
}

/** Something that happened, with one sentence for a log. */
export type GameEvent = { [T in EventType]: { type: T; text: string } & EventFields[T] & Sourced }[EventType];
