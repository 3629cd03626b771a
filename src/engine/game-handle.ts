import {
  answer,
  type Command,
  commandsFor,
  copyJson,
  type Decision,
  decisionsFor,
  type Game,
  isSameJson,
  newChance,
  Refusal,
  type Rulebook,
  run,
  shuffled,
  type State,
  type StoredEvent,
  waitingFor,
} from './core/index.js';
import type { Mission } from './missions/index.js';
import { concede, obviousOption } from './play/index.js';
import type { Opened } from './stored/index.js';
import { type GameView, type ObjectiveView, objectiveViews, type Viewer, Views } from './view/index.js';

interface Detail {
  /** Whether decisions say what is `unavailable`, which only a person reads. */
  explained?: boolean;
}

/**
 * A game in progress: its state, and what has been worked out from it.
 *
 * `apply`, `concede` and `resume` change the state, and nothing else may. A `Refusal` leaves it untouched; after any
 * other error it is spoilt, so whoever must survive one works on a `copy`.
 */
export class GameHandle {
  private views: Views | null = null;
  private progress: ObjectiveView[] | null = null;
  /** What it has from the game that it follows: views to take over, and every open decision, explained. */
  private earlierViews: Views | undefined;
  private listed: Decision[] | undefined;
  private wasExplained = false;
  private isShared = false;

  /** `stored` is set for as long as today's rules have not played on from a stored state. */
  constructor(
    private readonly game: Game,
    private stored: Omit<Opened, 'game'> | null = null,
  ) {}

  /** Plain JSON, to store. It holds every secret. */
  get state(): State {
    return this.game.state;
  }

  get rulebook(): Rulebook {
    return this.game.rulebook;
  }

  get mission(): Mission {
    return this.rulebook.get('whole-mission', this.state.mission);
  }

  /** The rules have changed since it was stored, and no longer ask its question. It offers nothing until `resume`. */
  get stalled(): boolean {
    return this.stored?.stalled ?? false;
  }

  /** What today's rules have thrown at the stored state. Each has cost a view some detail, or stalled the game. */
  get faults(): readonly unknown[] {
    return this.stored?.faults ?? [];
  }

  copy(): GameHandle {
    return new GameHandle(this.game.copy(), this.stored);
  }

  /** A copy that plays on from the same point, with dice from the start of another seed. */
  fork(seed: string): GameHandle {
    const copy = this.copy();
    copy.state.chance = newChance(seed);
    return copy;
  }

  /**
   * A copy that takes the place of a `later` state of the same game. Dice go on from where that left off and the decks are
   * shuffled, so what was seen in between foretells nothing. Its decisions get new ids, which no old command can answer.
   */
  restoredAfter({ state: later }: GameHandle): GameHandle {
    const copy = this.copy();
    const { state } = copy;
    state.chance = copyJson(later.chance);
    state.counters.decision = later.counters.decision;
    state.open = state.open.map((question) => ({ ...question, id: `d${++state.counters.decision}` }));
    const sections = state.ships.flatMap(({ sections }) => (sections ? [sections.fore, sections.aft] : []));
    for (const deck of [...state.sides, ...sections]) deck.drawPile = shuffled(state.chance, deck.drawPile);
    return copy;
  }

  /**
   * Shares with an `earlier` point of the game whatever is still the same: ships, pieces, their views and open decisions.
   * So a version costs the memory of what changed, and sameness shows at a glance. Both can then only be read or copied.
   */
  follow(earlier: GameHandle): void {
    // Sharing drops the prompts, so they are listed now for a reader who is likely to come again.
    if (earlier.wasExplained) {
      this.listed = this.list([...this.state.seats.keys()], true).map((decision) => {
        const known = earlier.listed?.find(({ id }) => id === decision.id);
        return known && isSameJson(known, decision) ? known : decision;
      });
    }
    this.game.shareWith(earlier.game);
    this.earlierViews = earlier.views ?? earlier.earlierViews;
    this.isShared = earlier.isShared = true;
  }

  /** Views share the parts that are the same for everyone, so copy one before changing it. */
  view(viewer: Viewer, { explained = false }: Detail = {}): GameView {
    this.views ??= this.orElse(
      () => new Views(this.game, this.objectives(), this.earlierViews),
      () => new Views(this.game.withoutCards(), []),
    );
    this.earlierViews = undefined;
    return this.views.for(viewer, this.decisions(viewer, { explained }));
  }

  /** The view's `pending` alone. */
  decisions(seats: Viewer, { explained = false }: Detail = {}): Decision[] {
    if (seats.length === 0) return [];
    this.wasExplained ||= explained;
    return explained && this.listed
      ? this.listed.filter(({ seat }) => seats.includes(seat))
      : this.list(seats, explained);
  }

  /** One for each option of the seats' decisions. */
  commands(seats: Viewer): Command[] {
    return this.stalled ? [] : commandsFor(this.game, seats);
  }

  /** The id of the option to take, if an open decision holds no real choice. */
  obviousOption(decision: Decision): string | undefined {
    return obviousOption(this.game, decision);
  }

  /** The view's `objectives` alone. */
  objectives(): ObjectiveView[] {
    return (this.progress ??= this.orElse(
      () => objectiveViews(this.game, this.mission.objectives),
      () => [],
    ));
  }

  /** The view's `waitingFor` alone. */
  waitingFor(): number[] {
    return waitingFor(this.state);
  }

  /** Answers a decision of one of `seats`, and plays on to the next. */
  apply(command: Command, seats: Viewer): { seat: number; events: StoredEvent[] } {
    if (this.stalled)
      throw new Refusal('stale-decision', `Decision ${command.decision} is not open: the rules have changed`);
    const seat = answer(this.toChange(), command, seats);
    return { seat, events: this.playedOn() };
  }

  /** Works whatever the state. A stalled game that others still play stays stalled. */
  concede(seat: number): StoredEvent[] {
    const { mission } = this;
    const game = this.toChange();
    concede(game, seat, (winner) =>
      this.orElse(
        () => mission.scoreConcession?.(game, winner) ?? {},
        () => ({}),
      ),
    );
    if (this.state.result) this.stored &&= { ...this.stored, stalled: false };
    if (!this.stalled) run(game);
    return game.events.splice(0);
  }

  /** Plays a stalled game on to its next question. */
  resume(): StoredEvent[] {
    if (!this.stalled) return [];
    this.toChange().emit('rules-changed', {});
    run(this.game);
    return this.playedOn();
  }

  /** Frees the memory of options, which are worked out again if they are asked for. Of several decisions, some will last. */
  forgetOptions(): void {
    this.game.prompts = null;
    if (this.state.open.length > 1) return;
    this.listed = undefined;
    this.game.measurements.forgetDials();
  }

  private list(seats: Viewer, explained: boolean): Decision[] {
    if (this.stalled) return [];
    return this.orElse(
      () => decisionsFor(this.game, seats, explained),
      () => [],
    );
  }

  private toChange(): Game {
    if (this.isShared) throw new Error('A game that shares its state with another can only be read or copied');
    this.views = this.progress = null;
    return this.game;
  }

  private playedOn(): StoredEvent[] {
    this.stored = null;
    return this.game.events.splice(0);
  }

  /** A corrected card may not expect a state that its old self left. In a state of today's rules, an error is a bug. */
  private orElse<T>(exact: () => T, rough: () => T): T {
    try {
      return exact();
    } catch (fault) {
      if (!this.stored) throw fault;
      this.stored = { ...this.stored, faults: [...this.stored.faults, fault] };
      return rough();
    }
  }
}
