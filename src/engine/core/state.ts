import type { DamageDeckId, Difficulty, Faction, ObstacleKind, PrintedArc, Slot } from '../catalog/index.js';
import type { Area, End, ManeuverId, Point, Pose, TemplateShape } from '../geometry/index.js';
import type { DieKind, DieResult } from './die.js';
import type { Json } from './json.js';
import type { HiddenToken, Marks, Ship, ShipId, SideId } from './ship.js';

/** Raised whenever a stored state needs upgrading to be read. */
export const STATE_FORMAT = 2;

export type Phase = 'setup' | 'planning' | 'activation' | 'combat' | 'end';

/**
 * How long something lasts: to the end of the current attack, ship's turn, phase, Combat phase, round and so on. An
 * `exchange` is one half of an attack that is performed twice, and the whole of any other.
 */
export type Span = 'exchange' | 'attack' | 'turn' | 'phase' | 'combat' | 'round' | 'next-round' | 'game';

export interface Side {
  id: SideId;
  faction: Faction;
  points: number;
  /** The XWS ids of the obstacles that its squad names. */
  obstacles: string[];
  deck: DamageDeckId;
  /** The last is the top card. */
  drawPile: string[];
  discards: string[];
}

export interface Seat {
  side: SideId;
  conceded: boolean;
}

/** Anything on the table that is not a ship: an obstacle, a bomb, a mission token. */
export interface Piece {
  id: string;
  kind: string;
  /** The name of its outline about the origin, or the outline itself. */
  shape: string | Point[];
  pose: Pose;
  side?: SideId;
  /** Set when it is an obstacle: the rules that it follows. */
  obstacle?: ObstacleKind;
  /** The ship that dropped it. */
  by?: ShipId;
  level?: string;
  marks?: Marks;
  token?: HiddenToken;
}

export type CardType = 'pilot' | 'upgrade' | 'damage' | 'condition' | 'mission' | 'rule';

/** One copy of a card on one ship, or the mission, or the standard rules. */
export interface Source {
  type: CardType;
  /** A pilot's key, an XWS id, `<deck>/<damage card>` or the mission's id. */
  card: string;
  ship: ShipId | null;
  /** Tells apart copies of a card; 0 for a pilot, a mission and the rules. */
  uid: number;
  /** The side of a dual card, or the name of one of a mission's rules. */
  face?: string;
  /** When it acts through a lasting effect: that effect's name. `ship` and `uid` are then the effect's. */
  effect?: string;
}

/** Something that outlasts its moment and brings hooks of its own. */
export interface Effect {
  uid: number;
  name: string;
  source: Source;
  target: ShipId;
  until: Span;
  data: Json;
}

export interface Die {
  result: DieResult;
  rerolled: boolean;
  /** It cannot be modified again. */
  locked: boolean;
}

export interface WeaponRef {
  /** `primary`, or the card's XWS id. */
  id: string;
  slot: Slot | null;
  /** The upgrade's uid. */
  uid: number | null;
  /** Its attack value when it was fired. */
  dice: number;
}

export interface Attack {
  attacker: ShipId;
  defender: ShipId;
  /** The section of a huge defender that is attacked. */
  section?: End;
  weapon: WeaponRef;
  /** The range of the attack, which may differ from the range between the ships. */
  range: number;
  /** The attacker's arcs that the defender was in. */
  arcs: PrintedArc[];
  obstructed: boolean;
  /** The huge ships that obstruct it, if any do. */
  obstructedBy?: ShipId[];
  /** Dice that abilities have added to or taken from each roll. */
  extraDice: Record<DieKind, number>;
  attackDice: Die[];
  defenseDice: Die[];
  /** Uncanceled results, once they have been compared. */
  hits: number;
  crits: number;
  /** What was left uncanceled when a weapon that hit then canceled all dice results. */
  canceled?: { hits: number; crits: number };
  /** Of an attack performed twice: whether either half has hit. What follows counts both halves too. */
  hit: boolean;
  damageSuffered: number;
  /** The uids of the damage cards that the attacker has dealt to the defender. */
  cardsDealt: number[];
  defenseDiceRolled?: number;
  /** The ships that it has destroyed. */
  destroyed?: ShipId[];
}

/** Dice rolled outside an attack, for as long as they can be modified. */
export interface LooseRoll {
  ship: ShipId | null;
  kind: DieKind;
  dice: Die[];
}

/** A maneuver as it is to be flown. */
export interface Course {
  maneuver: ManeuverId;
  difficulty: Difficulty;
  /** Another template than the maneuver's own. */
  shape?: TemplateShape;
  /** It is red, whatever cards say of the maneuver and whatever it is changed to. */
  alwaysRed?: true;
  /** A card or a rule supplies it, so it is not the dial's even if the dial has its like. */
  offDial?: true;
}

/** Names an ability of a card, with the event that it answers. */
export interface AbilityRef {
  source: Source;
  /** Whose timing it listens to; absent for its own ship's. */
  scope?: 'friendly' | 'otherFriendly' | 'enemy' | 'anyShip';
  hook: string;
  /** Its id, or `main` for the ability on that hook that has none. */
  name: string;
  event: object;
}

/** A step that has yet to start. */
export interface Call {
  step: string;
  args: object;
  /** The caller's local that takes the result. */
  into?: string;
}

export interface Frame extends Call {
  /** The stage to run once `queue` is done; null at the end. */
  stage: string | null;
  queue: Call[];
  result?: unknown;
}

/** What is stored of a decision. Its options are worked out from the state. */
export interface OpenQuestion {
  id: string;
  /** Its prompt's key, or empty. */
  key: string;
  /** Absent only from a question of format 1 that the rules no longer ask. */
  seat?: number;
}

export type Outcome = 'win' | 'loss' | 'draw';

/** How a match ended. */
export interface Result {
  /** The winning sides; empty in a draw. */
  winners: SideId[];
  /**
   * `destruction`, `round-limit`, `final-salvo`, `concession`, `objective` or `stalemate`; in a scenario also
   * `early-end`, and `scenario-fault` when its rules ran away or broke a limit.
   * @example "destruction"
   */
  reason: string;
  /** By side. */
  outcomes: Record<SideId, Outcome>;
  /** Points by side, in missions that are scored. */
  score?: Record<SideId, number>;
  /** Margin of victory by side, in missions that are scored. */
  margin?: Record<SideId, number>;
  /** The id of the objective that ended the match. */
  objective?: string;
  /** The ids of the bonus objectives that were met, in a scenario that has any. */
  bonuses?: string[];
  /** Why a scenario ended in a draw before its time. */
  explanation?: string;
}

export interface Chance {
  seed: string;
  /** How much of each stream has been used. */
  rolls: number;
  picks: number;
  /** Results that a sandbox match stated beforehand, next first. */
  nextDice: DieResult[];
  nextDamageCards: string[];
}

/** A whole match as plain JSON, at any point between two commands. It holds secrets: show only views of it. */
export interface State {
  format: number;
  mission: string;
  readonly options: Readonly<Record<string, Json>>;
  readonly area: Readonly<Area>;
  sides: Side[];
  seats: Seat[];
  /** Empty until initiative is settled. */
  initiativeOrder: SideId[];
  round: number;
  phase: Phase;
  /** The ship whose turn it is, and the pilot skill that the phase has reached. */
  active: ShipId | null;
  skillStep: number | null;
  readonly ships: readonly Ship[];
  pieces: Piece[];
  readonly effects: readonly Effect[];
  /** Abilities that cannot be used again until their span ends. */
  spent: Record<string, Span>;
  attack: Attack | null;
  /** Abilities that wait to make an attack until the current one is over; null when none is under way. */
  waitingAttacks: AbilityRef[] | null;
  roll: LooseRoll | null;
  /** What the mission counts, for all to see. */
  tallies: Record<string, number>;
  /** What else the mission has to remember. */
  notes: Record<string, Json>;
  chance: Chance;
  stack: Frame[];
  open: OpenQuestion[];
  counters: { decision: number; uid: number; pieces: Record<string, number> };
  result: Result | null;
}
