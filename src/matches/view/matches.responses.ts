import type {
  BotLevel,
  Command,
  Faction,
  ForceSquad,
  GameEvent,
  GameView,
  Json,
  Option,
  Result,
  Sandbox,
} from '../../engine/index.js';
import type { ScenarioDocument } from '../../missions/missions.responses.js';
import type { OptionValues } from '../../missions/missions.responses.js';

/**
 * What an option's `input` describes, in the shape of its `default`.
 * @example -12.5
 */
export type CommandInput = NonNullable<Option['input']>['default'];

export const MATCH_STATUSES = ['open', 'active', 'finished', 'cancelled'] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

export const VISIBILITIES = ['public', 'private'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const TIMEOUT_RULES = ['default', 'bot', 'bot-once', 'forfeit'] as const;
export type TimeoutRule = (typeof TIMEOUT_RULES)[number];

/** The time that a player has for each decision. */
export interface Clock {
  /** @example 60 */
  seconds: number;
  /** When it runs out, the default option is played, the bot takes the seat over, the bot answers once, or the seat concedes. */
  onTimeout: TimeoutRule;
}

/** When a seat's time runs out. */
export interface Deadline {
  seat: number;
  /** @format date-time */
  at: string;
}

/** The position that a match was forked from. */
export interface ForkOrigin {
  /** @format uuid */
  matchId: string;
  version: number;
}

export interface SeatedPlayer {
  /** @format uuid */
  id: string;
  /** @example "Red Five" */
  name: string;
}

/** Until a match starts, only a side's own players see its `faction`, `points`, `variant` and `squads`. */
export interface MatchSeat {
  seat: number;
  /** @example "red" */
  side: string;
  controller: 'player' | 'open' | 'bot';
  /** Of a seat that the bot holds. */
  level?: BotLevel;
  player: SeatedPlayer | null;
  /** The player whose clock ran out, if the bot took this seat over. */
  replaced: SeatedPlayer | null;
  /**
   * In a challenge, the only player who may take it.
   * @format uuid
   */
  for?: string;
  conceded: boolean;
  faction: Faction | null;
  /** These three describe the force, and stand on the side's first seat, which brought it. */
  points: number | null;
  variant: string | null;
  squads: ForceSquad[];
}

/** A request to go back, which lapses when play moves on. */
export interface Takeback {
  /** The version to go back to. */
  version: number;
  /** The seat that asks. */
  seat: number;
  /** The sides that have yet to accept. */
  waitingFor: string[];
}

export interface MatchResult extends Result {
  /** A clock that ran out, a player's concession, or else the mission's own terms, which `reason` names. */
  endedBy: 'clock' | 'concession' | 'objective';
  /** The players whose seats the bot took over. */
  replaced: SeatedPlayer[];
  /** @example "Red wins on time: the clock ran out (blue 0, red 100)." */
  text: string;
}

/** What a match has besides its game. */
export interface MatchHeader {
  /** @format uuid */
  id: string;
  /** @example "dogfight" */
  mission: string;
  /** Starts at 0, and rises by one with every change. */
  version: number;
  status: MatchStatus;
  options: OptionValues;
  visibility: Visibility;
  /** Of a private match, for its players and its host. */
  inviteCode?: string;
  /** Whether its creator could choose the dice and the position. */
  sandbox: boolean;
  forkOf: ForkOrigin | null;
  clock: Clock | null;
  /** The SHA-256 of the seed's text, in hex. */
  seedHash: string;
  /** Once the match is finished. */
  seed?: string;
  /**
   * The player who created it.
   * @format uuid
   */
  hostId: string;
  /** @format date-time */
  createdAt: string;
  /**
   * While it is open: when it is cancelled unless every seat has been taken.
   * @format date-time
   */
  expiresAt: string | null;
  /** @format date-time */
  startedAt: string | null;
  /**
   * When it was finished or cancelled.
   * @format date-time
   */
  finishedAt: string | null;
  seats: MatchSeat[];
  /** Its host's own grouping. */
  labels: string[];
  /** The ids of the players who have agreed to make a private match public. */
  publishedBy: string[];
  /** Whether take-backs are allowed. */
  takebacks: boolean;
  takeback: Takeback | null;
  /** How many take-backs there have been. */
  takenBack: number;
}

/** A match as the caller may see it. */
export interface Match extends MatchHeader, Omit<GameView, 'result'> {
  result: MatchResult | null;
  /** In a match with a clock, one for each player's seat in `waitingFor`. */
  deadlines: Deadline[];
}

export type Standing = Pick<
  Match,
  'round' | 'phase' | 'initiative' | 'initiativeOrder' | 'area' | 'objectives' | 'waitingFor' | 'deadlines' | 'result'
>;

/** A match without what is on its table. */
export interface MatchSummary extends MatchHeader, Standing {
  /** How it ended for the caller, if they played on one side. Conceding, or leaving a seat to the bot, is a loss. */
  outcome?: 'win' | 'loss' | 'draw';
}

export interface FinishedMatch extends MatchSummary {
  /** The cursor to go on from after this match. */
  cursor: string;
}

export type LobbyEvent =
  | { type: 'seat-taken'; text: string; seat: number; side: string }
  | { type: 'match-cancelled'; text: string; reason: 'host' | 'expired' | 'declined' }
  | { type: 'seat-left'; text: string; seat: number; side: string }
  | { type: 'publication-agreed'; text: string; published: boolean }
  | { type: 'takeback-asked'; text: string; seat: number; version: number }
  | { type: 'takeback-accepted'; text: string; seat: number; version: number }
  | { type: 'takeback-declined'; text: string; seat: number; version: number }
  | { type: 'taken-back'; text: string; version: number }
  | { type: 'clock-expired'; text: string; seat: number; onTimeout: TimeoutRule };

/** Something that happened: a record for programs, with one sentence for a log. */
export type MatchEvent = GameEvent | LobbyEvent;

/** One change to a match. */
export interface MatchUpdate {
  version: number;
  /** @format date-time */
  createdAt: string;
  events: MatchEvent[];
}

export interface CommandResult {
  /** The version that the command made, or the last of a batch. */
  version: number;
  events: MatchEvent[];
  /** Left out under `Prefer: return=minimal`. */
  match?: Match;
}

/** What made a version. `by` marks what the server did for a seat. */
export type MatchAction =
  | { type: 'create' }
  | { type: 'join'; seat: number }
  | ({ type: 'command'; seat: number; input?: Json; by?: 'bot' | 'clock' | 'orders' } & Omit<Command, 'input'>)
  | { type: 'concede'; seat: number; by?: 'clock' }
  | { type: 'take-over'; seat: number }
  | { type: 'resume' }
  | { type: 'cancel' }
  | { type: 'decline' }
  | { type: 'leave'; seats: number[] }
  | { type: 'publish' }
  | { type: 'ask-takeback'; seat: number; version: number }
  | { type: 'accept-takeback'; seat: number; version: number }
  | { type: 'decline-takeback'; seat: number; version: number }
  | { type: 'expire' };

export interface ExportedUpdate extends MatchUpdate {
  /** @format uuid */
  playerId: string | null;
  action: MatchAction;
}

/** A finished match, with every secret. */
export interface MatchExport {
  /**
   * The version of this layout.
   * @example 1
   */
  format: number;
  seed: string;
  seedHash: string;
  /** What a sandbox match stated; null for any other. */
  sandbox: Sandbox | null;
  /** The document of its mission, if that was uploaded. */
  scenario?: ScenarioDocument;
  /** As it ended. */
  match: Match;
  updates: ExportedUpdate[];
}
