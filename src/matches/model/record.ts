// The stored form of a match. Every later release must be able to read it, so no type of the API defines any of it.
import {
  type BotLevel,
  type DieKind,
  type DieResult,
  type ForceVerdict,
  type Json,
  type Sandbox,
  type State,
  STATE_FORMAT,
  type StoredEvent,
} from '../../engine/index.js';
import { MatchRefusal } from './refusal.js';

export const LOBBY_FORMAT = 1;

export type SeatForce = Pick<ForceVerdict, 'force' | 'squads' | 'faction' | 'points'>;

export interface Person {
  id: string;
  name: string;
}

export interface Seat {
  side: string;
  controller: 'player' | 'open' | 'bot';
  player: Person | null;
  /** The player whose clock ran out, if the bot took this seat over. */
  replaced: Person | null;
  conceded: boolean;
  /** On a side's first seat, once it is taken. */
  brought: SeatForce | null;
  /** The id of the only player who may take it. */
  for?: string;
  /** Of a bot. Without one, it is `standard`. */
  level?: BotLevel;
}

/** The time that a player has for each decision. */
export interface TimeLimit {
  seconds: number;
  onTimeout: 'default' | 'bot' | 'bot-once' | 'forfeit';
}

/** All of a match that is not the engine's. It is replaced when it changes, never altered. Times are ISO 8601. */
export interface Lobby {
  format: number;
  mission: string;
  options: Record<string, string | number | boolean | Record<string, number>>;
  visibility: 'public' | 'private';
  inviteCode: string | null;
  seed: string;
  sandbox: Sandbox | null;
  forkOf: { matchId: string; version: number } | null;
  clock: TimeLimit | null;
  hostId: string;
  status: 'open' | 'active' | 'finished' | 'cancelled';
  seats: Seat[];
  createdAt: string;
  expiresAt: string;
  startedAt: string | null;
  finishedAt: string | null;
  labels?: string[];
  /** The ids of the players who have agreed to make a private match public. */
  publishedBy?: string[];
  /** Whether take-backs are allowed, which they are unless this says otherwise. */
  takebacks?: boolean;
  takeback?: AskedTakeback | null;
  /** How many take-backs there have been. */
  takenBack?: number;
  /** Whether the concession that ended the match was a clock's. */
  endedByClock?: boolean;
}

export interface AskedTakeback {
  /** The version to go back to. */
  version: number;
  /** The seat that asks. */
  seat: number;
  /** The sides that have yet to accept. */
  waitingFor: string[];
}

export type CancelReason = 'host' | 'expired' | 'declined';

export interface RunningClock {
  seat: number;
  /** When it runs out. */
  at: string;
  /** Whether the seat has gone back on a dial, after which setting dials wins it no more time. */
  revising: boolean;
}

export type Counted = 'attacks' | 'hit' | 'dealt' | 'suffered' | `${DieKind}-${DieResult}`;
/** By the id of a ship or a piece. */
export type Counts = Record<string, Partial<Record<Counted, number>>>;

export interface MatchRecord {
  lobby: Lobby;
  /** Null until the last seat is taken. */
  state: State | null;
  clocks: RunningClock[];
  counts: Counts;
}

/** What made a version. `by` marks what the server did for a seat. */
export type RecordedAction =
  | { type: 'create' }
  | { type: 'join'; seat: number }
  | { type: 'command'; seat: number; decision: string; option: string; input?: Json; by?: 'bot' | 'clock' | 'orders' }
  | { type: 'concede'; seat: number; by?: 'clock' }
  | { type: 'take-over'; seat: number }
  | { type: 'resume' }
  | { type: 'cancel' }
  | { type: 'decline' }
  | { type: 'leave'; seats: number[] }
  | { type: 'publish' }
  | { type: 'ask-takeback' | 'accept-takeback' | 'decline-takeback'; seat: number; version: number }
  | { type: 'expire' };

export type RecordedEvent =
  | StoredEvent
  | { type: 'seat-taken'; seat: number; side: string }
  | { type: 'match-cancelled'; reason: CancelReason }
  | { type: 'seat-left'; seat: number; side: string }
  | { type: 'publication-agreed'; published: boolean }
  | { type: 'takeback-asked'; seat: number; version: number }
  | { type: 'takeback-accepted'; seat: number; version: number }
  | { type: 'takeback-declined'; seat: number; version: number }
  | { type: 'taken-back'; version: number }
  | { type: 'clock-expired'; seat: number; onTimeout: TimeLimit['onTimeout'] };

/**
 * The one path from a stored record to today's format. It returns the record itself when that needs no change. The
 * engine upgrades a state when it opens it.
 */
export function upgraded(record: MatchRecord): MatchRecord {
  if (record.lobby.format <= LOBBY_FORMAT && (record.state?.format ?? 0) <= STATE_FORMAT) return record;
  throw new MatchRefusal('newer-format', 'A later release of the server wrote this match.');
}
