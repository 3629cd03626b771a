import type { Difficulty } from '../catalog/index.js';
import type { End, ManeuverId, Point, Pose } from '../geometry/index.js';
import type { DieKind, DieResult } from './die.js';
import type { Nothing } from './hooks.js';
import type { CardSource } from './purposes.js';
import type { ShipId, SideId, Token } from './ship.js';
import type { CardType, Phase, Result, Span } from './state.js';
import type { Reason } from './unavailable.js';

/** What made dice roll or damage happen. */
export type Cause = 'attack' | 'obstacle' | 'bomb' | 'card' | 'rule';

export type MoveKind = 'maneuver' | 'boost' | 'barrel-roll' | 'decloak' | 'tractor-beam' | 'rotation' | 'mission';

/** The fields of each type of event. */
export interface EventFields {
  'phase-started': { round: number; phase: Phase };
  'initiative-decided': { order: SideId[] };
  'piece-placed': { piece: string; kind: string; pose: Pose };
  'piece-removed': { piece: string; kind: string };
  'ship-placed': { ship: ShipId; pose: Pose };
  'dial-set': { ship: ShipId; /** Only for those who may see the dial. */ maneuver?: ManeuverId };
  'dial-cleared': { ship: ShipId };
  'dials-confirmed': { seat: number; side: SideId };
  'dial-revealed': { ship: ShipId; maneuver: ManeuverId };
  /** An ability has turned the dial. Until it is revealed, `maneuver` is only for those who may see it. */
  'dial-changed': { ship: ShipId; maneuver?: ManeuverId };
  'dial-seen': { ship: ShipId; by: ShipId; maneuver?: ManeuverId; /** Made aloud beforehand. */ guess?: ManeuverId };
  'ship-moved': {
    ship: ShipId;
    kind: MoveKind;
    from: Pose;
    to: Pose;
    maneuver?: ManeuverId;
    difficulty?: Difficulty;
    /** The ships that it ran into. */
    overlapped: ShipId[];
    /** The obstacles that its base or template met. */
    obstacles: string[];
    /** Poses along the way, from `from` to `to`. */
    path?: Pose[];
    /** The outline of as much of the template as was travelled. Empty for a move without one. */
    template?: Point[];
  };
  'action-performed': {
    ship: ShipId;
    action: string;
    /** The rest of the option's id, if it has more: a target, a side or a maneuver. */
    choice?: string;
    label: string;
    free: boolean;
  };
  /** It gets no action where one was due. `source` is the card that prevents it, if a card does. */
  'action-lost': { ship: ShipId; free: boolean; reason: Reason };
  /** Its turn to attack has come, and it cannot. `source` is the card that prevents it, if a card does. */
  'attack-lost': { ship: ShipId; reason: Reason };
  /** As in the ship's `effects`. */
  'effect-started': { ship: ShipId; card: string; name: string; until: Span };
  'effect-ended': { ship: ShipId; card: string; name: string };
  /** An answer that everyone may know, and that no other event shows. */
  'choice-made': { seat: number; side: SideId; question: string; option: string; label: string };
  'token-gained': { ship: ShipId; token: Token };
  'token-removed': { ship: ShipId; token: Token; count: number; spent: boolean };
  'lock-acquired': { ship: ShipId; target: string };
  'lock-removed': { ship: ShipId; target: string; spent: boolean };
  'arc-rotated': { ship: ShipId; arc: string };
  'energy-changed': { ship: ShipId; change: number; energy: number };
  'section-crippled': { ship: ShipId; section: End };
  'attack-declared': {
    attacker: ShipId;
    defender: string;
    section?: End;
    weapon: string;
    range: number;
    obstructed: boolean;
    /** The two points that were measured between: on the attacker, then on the defender. */
    line?: Point[];
    /** The pieces and ships that obstruct that line. */
    obstructedBy?: string[];
  };
  'dice-rolled': { pool: DieKind; ship: ShipId | null; results: DieResult[]; cause: Cause };
  'dice-modified': {
    pool: DieKind;
    /** The ship that made the change. */
    ship: ShipId | null;
    change: 'reroll' | 'change' | 'add' | 'cancel';
    /** The dice affected, by their place in the roll. */
    dice: number[];
    /** The whole roll afterwards. */
    results: DieResult[];
  };
  'results-compared': { attacker: ShipId; defender: string; hit: boolean; hits: number; crits: number };
  'damage-suffered': {
    ship: ShipId;
    section?: End;
    critical: boolean;
    /** Whether a shield took it. */ shield: boolean;
    cause: Cause;
    /** The ship whose attack, card or bomb it was. */
    by?: ShipId;
  };
  'shields-changed': { ship: ShipId; change: number; shields: number };
  'damage-card-dealt': {
    ship: ShipId;
    section?: End;
    faceUp: boolean;
    /** Absent while it is face down. */ card?: string;
  };
  'damage-card-flipped': { ship: ShipId; faceUp: boolean; card: string };
  'damage-card-discarded': { ship: ShipId; card: string | null };
  'upgrade-discarded': { ship: ShipId; upgrade: string };
  'upgrade-restored': { ship: ShipId; upgrade: string };
  'upgrade-flipped': { ship: ShipId; upgrade: string; face: string };
  'upgrade-equipped': { ship: ShipId; upgrade: string };
  /** `count` is how many such tokens are on the card now. */
  'card-tokens-changed': { ship: ShipId; upgrade: string; token: string; count: number };
  'condition-assigned': { ship: ShipId; condition: string };
  'condition-removed': { ship: ShipId; condition: string };
  'bomb-detonated': { piece: string; kind: string; ships: ShipId[] };
  'ship-docked': { ship: ShipId; carrier: ShipId };
  'ship-deployed': { ship: ShipId; carrier: ShipId };
  /** It has left the table alive: for good (`escaped`) or for now (`away`). */
  'ship-left': { ship: ShipId; status: 'escaped' | 'away' };
  'level-changed': { ship: ShipId; level: string };
  'ship-assigned': { ship: ShipId; seat: number };
  /** A destroyed ship is back in reserve, undamaged. */
  'ship-revived': { ship: ShipId };
  /** `on` is a ship or a piece. It keeps its id. */
  'side-changed': { on: string; side: SideId; /** Absent for a piece that was nobody's. */ formerSide?: SideId };
  /** Six-sided dice. */
  'numbers-rolled': { results: number[] };
  /** A line that a scenario's author wrote for the log. */
  'scenario-said': { message: string };
  'piece-moved': { piece: string; from: Pose; to: Pose };
  /** `on` is a ship or a piece, and `count` how many of the mark it has now. */
  'mark-changed': { on: string; mark: string; count: number };
  'tally-changed': { tally: string; count: number };
  /** A mission's face-down token is placed, looked at, turned up or taken away. `value` is for those who may know it. */
  'hidden-token': { on: string; kind: string; change: 'placed' | 'seen' | 'revealed' | 'removed'; value?: string };
  'ability-used': {
    ship: ShipId | null;
    card: string;
    cardType: CardType;
    /** Tells apart the abilities of a card or mission that has several. */
    ability?: string;
    name: string;
  };
  'ship-destroyed': { ship: ShipId; fled: boolean };
  /** The server's rules were corrected while the match was waiting, and its open question no longer arises. */
  'rules-changed': Nothing;
  'seat-conceded': { seat: number; side: SideId };
  'match-finished': { result: Result };
}

export type EventType = keyof EventFields;

export interface Sourced {
  /** The card or mission rule behind it. Absent for what the standard rules do. */
  source?: CardSource;
}

/** An event as it is stored. Only the sides in a secret's audience are told its fields. */
export type StoredEvent = {
  [T in EventType]: { type: T; secret?: Secret<T> } & EventFields[T] & Sourced;
}[EventType];

export interface Secret<T extends EventType> {
  audience: SideId[];
  fields: Partial<EventFields[T]>;
}
