import type { Command, Decision, Match, MatchEvent, Schemas } from '../client/types.js';

export type { Command, Decision, Option } from '../client/types.js';

export type GameEvent = MatchEvent;
export type SquadVerdict = Schemas['SquadVerdict'];
export type Level = NonNullable<Schemas['MatchSeat']['level']>;

/** A match as the API shows it, less what only a server has. A `Match` of the typed client is one too. */
export interface View extends Pick<
  Match,
  | 'mission'
  | 'options'
  | 'round'
  | 'phase'
  | 'initiative'
  | 'initiativeOrder'
  | 'active'
  | 'area'
  | 'ships'
  | 'pieces'
  | 'attack'
  | 'roll'
  | 'decks'
  | 'objectives'
  | 'tallies'
  | 'unautomated'
  | 'waitingFor'
  | 'pending'
  | 'result'
> {
  seats: Pick<Schemas['MatchSeat'], 'seat' | 'side' | 'conceded' | 'faction'>[];
}

/** Plain JSON, which every later release opens. It holds every secret, and what is in it is not promised. */
export interface SavedGame {
  format: number;
}

export interface Game {
  /** Without a seat, as a spectator sees it. */
  view(seat?: number): View;
  /** The open decisions of a seat, or of all. */
  decisions(seat?: number): Decision[];
  /** One for each option of those decisions. It is quicker, as it works out no details. */
  commands(seat?: number): Command[];
  /** Answers a decision and plays on to the next. Returns the events, as the seat that answered sees them. */
  apply(command: Command): GameEvent[];
  /** The same game, dice to come included, to play on apart from this one. */
  copy(): Game;
  save(): SavedGame;
}

export interface SeatSetup {
  side: string;
  /** XWS. With neither this nor `force`, the side flies its ready force. */
  squad?: unknown;
  force?: Schemas['ForceRequest'];
}

export interface GameSetup {
  /** The id of a built-in mission, or a scenario document. */
  mission: string | object;
  options?: Record<string, unknown>;
  /** The same seed gives the same dice as on a server. Left out, it is random. */
  seed?: string;
  /** Numbered from 0. A side's first seat brings its force. */
  seats: SeatSetup[];
}

/** A view does not hold a scenario's document, so whatever works from the view of one is given that too. */
export interface FromView {
  scenario?: object;
  /** Settles all that is left to chance. Left out, it is random. */
  seed?: string;
}

/** Answers one of a view's `pending` decisions. */
export type Bot = (view: View, decision: Decision) => Command;
