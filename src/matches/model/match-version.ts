import type { GameHandle, GameView, Mission, Referee, Viewer } from '../../engine/index.js';
import { type Lobby, type MatchRecord, type RecordedEvent, upgraded } from './record.js';

const MEASURE_EVERY = 64;

/** A match at one version. It never changes, so readers share it and what is worked out from it. */
export class MatchVersion {
  readonly record: MatchRecord;
  private views: Map<string, GameView> | undefined;
  private measured: number | undefined;
  private awaited: readonly number[] | undefined;

  /**
   * `stored` is the record in the format that it was written in, which later patches apply to. Whoever has just
   * played to its state passes that game.
   */
  constructor(
    readonly referee: Referee,
    readonly id: string,
    readonly version: number,
    readonly stored: MatchRecord,
    private opened?: GameHandle,
  ) {
    this.record = upgraded(stored);
  }

  /** Null until the last seat is taken. */
  get game(): GameHandle | null {
    const { state } = this.record;
    return state && (this.opened ??= this.referee.open(state));
  }

  get lobby(): Lobby {
    return this.record.lobby;
  }

  /** Roughly the length of its JSON. Play changes that slowly, so most versions take it from the one before. */
  get bytes(): number {
    return (this.measured ??= JSON.stringify(this.record).length);
  }

  get waitingFor(): readonly number[] {
    return (this.awaited ??= this.lobby.status === 'cancelled' ? [] : (this.game?.waitingFor() ?? []));
  }

  /** The first seat that the bot has to decide for. */
  get awaitedBot(): number | undefined {
    return this.waitingFor.find((seat) => this.lobby.seats[seat]?.controller === 'bot');
  }

  next(record: MatchRecord, game?: GameHandle): MatchVersion {
    if (game && this.opened && game !== this.opened) game.follow(this.opened);
    const next = new MatchVersion(this.referee, this.id, this.version + 1, record, game);
    if (record.lobby === this.lobby && next.version % MEASURE_EVERY !== 0) next.measured = this.measured;
    return next;
  }

  gameFor(seats: Viewer): GameView {
    const key = seats.join();
    let view = this.views?.get(key);
    if (view) return view;
    view = this.game?.view(seats, { explained: true }) ?? emptyTable(this.referee.mission(this.lobby.mission));
    if (this.lobby.status === 'cancelled') view = { ...view, waitingFor: [], pending: [] };
    (this.views ??= new Map()).set(key, view);
    return view;
  }

  /** Most views are wanted only once. The map goes whole, since a cleared one's old table would keep them alive. */
  forgetViews(): void {
    this.views = undefined;
    this.opened?.forgetOptions();
  }
}

/** A version, with the events that led to it. */
export interface Update {
  match: MatchVersion;
  events: RecordedEvent[];
}

/** The table of a match that has not started. */
function emptyTable({ area }: Mission): GameView {
  return {
    round: 0,
    phase: 'setup',
    initiative: null,
    initiativeOrder: [],
    active: null,
    area,
    ships: [],
    pieces: [],
    attack: null,
    roll: null,
    decks: [],
    objectives: [],
    tallies: {},
    unautomated: [],
    waitingFor: [],
    pending: [],
    result: null,
  };
}
