import { cardSourceOf } from './card-names.js';
import { type AbilityLocals, HookContext } from './context.js';
import { copyState, shareUnchanged } from './copy.js';
import type { EventFields, EventType, Secret, Sourced, StoredEvent } from './events.js';
import type { Prompt } from './flow.js';
import { concerns, holderOf, HookIndex, isWorking, type Listener, sourceOf, sourcesIn } from './hook-index.js';
import type { Checks, Queries } from './hooks.js';
import { copyJson } from './json.js';
import { Measurements } from './pose-cache.js';
import type { Rulebook } from './rulebook.js';
import type { Damage, Section, Ship, ShipId, SideId, Upgrade } from './ship.js';
import type { Attack, Frame, Side, Source, State } from './state.js';

export type Context<E> = HookContext<Game, E>;

type Modifier<V> = (value: V, context: Context<object>) => V;
type Verdict = (context: Context<object>) => boolean;

const NO_DETAILS = {};

/** A state together with the rules that it is played by, and what has been worked out from the two. */
export class Game {
  /** What has happened since the caller last took them. */
  events: StoredEvent[] = [];
  prompts: Prompt[] | null = null;
  /** What the command or view in hand has cost so far, for a mission that limits that. */
  work = 0;
  /** Set by a mission that is over a limit. It ends the match, in place of whatever the running step calls for. */
  halt: (() => void) | null = null;
  private index: HookIndex | null = null;
  /** That of every card and effect when it was last made, to be used again if a change leaves them as they were. */
  private printed: HookIndex | null = null;
  private supposed: Attack | null = null;

  constructor(
    readonly state: State,
    readonly rulebook: Rulebook,
    readonly measurements = new Measurements(),
  ) {}

  /** The same game on a state of its own. The hook index is never changed, only replaced, so the two share it. */
  copy(): Game {
    const copy = new Game(copyState(this.state), this.rulebook, this.measurements);
    copy.index = this.index;
    copy.printed = this.printed;
    return copy;
  }

  /** Prompts hold the very ships that they are about, so they go. */
  shareWith(earlier: Game): void {
    shareUnchanged(this.state, earlier.state);
    this.prompts = null;
  }

  /** The same state, to be read as if no card, effect or mission had any text. */
  withoutCards(): Game {
    const blank = new Game(this.state, this.rulebook, this.measurements);
    blank.index = new HookIndex(this.rulebook, this.state, []);
    return blank;
  }

  startWork(): void {
    this.work = 0;
    this.halt = null;
  }

  get attack(): Attack | null {
    return this.supposed ?? this.state.attack;
  }

  /** Asks what would hold if this attack were under way, and with it a lasting effect that has yet to start. */
  supposing<T>(attack: Attack, question: () => T, effect?: Source): T {
    const { supposed } = this;
    const index = this.index ?? this.reindex();
    this.supposed = attack;
    if (effect) this.index = new HookIndex(this.rulebook, this.state, [effect], index);
    try {
      return question();
    } finally {
      this.supposed = supposed;
      this.index = index;
    }
  }

  ship(id: ShipId): Ship {
    for (const ship of this.state.ships) if (ship.id === id) return ship;
    throw new Error(`Unknown ship: ${id}`);
  }

  side(id: SideId): Side {
    for (const side of this.state.sides) if (side.id === id) return side;
    throw new Error(`Unknown side: ${id}`);
  }

  /** The sides in initiative order, or as listed until that is settled. */
  get sideOrder(): SideId[] {
    return this.state.initiativeOrder.length > 0 ? this.state.initiativeOrder : this.state.sides.map(({ id }) => id);
  }

  /** The seat that decides for a side as a whole: its first that is still playing. */
  captainOf(side: SideId): number {
    const { seats } = this.state;
    const playing = seats.findIndex((seat) => seat.side === side && !seat.conceded);
    return playing >= 0 ? playing : seats.findIndex((seat) => seat.side === side);
  }

  /** The side that makes a choice which the rules leave to "the opponent": the next in initiative order. */
  opponentOf(side: SideId): SideId {
    const order = this.sideOrder;
    return order[(order.indexOf(side) + 1) % order.length] ?? side;
  }

  nextUid(): number {
    return ++this.state.counters.uid;
  }

  /** The card or mission rule whose text is being carried out, if any is. */
  get cardAtWork(): Source | undefined {
    const { stack } = this.state;
    for (let depth = stack.length - 1; depth >= 0; depth--) {
      const { step, args } = stack[depth] as Frame;
      const source = this.rulebook.steps.get(step)?.sourceOf?.(this, args as never);
      if (source !== undefined) return source ?? undefined;
    }
    return undefined;
  }

  /** `fields` becomes the event, with copies of what it holds. It is put down to the card at work, unless it names its `source`. */
  emit<T extends EventType>(type: T, fields: EventFields[T] & Sourced, secret?: Secret<T>): EventFields[T] {
    const event = fields as StoredEvent & Record<string, unknown>;
    for (const key in event) if (typeof event[key] === 'object') event[key] = copyJson(event[key]);
    event.type = type;
    const card = event.source ? undefined : this.cardAtWork;
    if (card) event.source = cardSourceOf(card);
    if (secret) event.secret = copyJson(secret);
    this.events.push(event);
    return fields;
  }

  /** The one way to change the fields that decide which cards and effects are in force, which are read-only otherwise. */
  alter<T extends State | Ship | Upgrade | Damage | Section>(record: T, changes: Partial<T>): void {
    Object.assign(record, changes);
    this.index = null;
    // An index knows each card's ship by its place.
    if ('ships' in changes) this.printed = null;
  }

  context<E>(source: Source, event: E, subject: Ship | null, locals?: AbilityLocals): Context<E> {
    return new HookContext<Game, E>(this, source, event, subject, locals);
  }

  listeners<H>(name: string): readonly Listener<H>[] {
    return (this.index ?? this.reindex()).listeners(name);
  }

  /** Whether any card has a hook of this name about the subject. If none has, there is no need to ask. */
  isAnswered(name: string, subject: Ship | null): boolean {
    for (const listener of this.listeners(name)) {
      if (concerns(holderOf(this.state, listener), listener.scope, subject)) return true;
    }
    return false;
  }

  /** The same, leaving out the standard rules. */
  isAnsweredByCard(name: string, subject: Ship | null): boolean {
    return this.listeners(name).some(
      (listener) =>
        listener.source.type !== 'rule' && concerns(holderOf(this.state, listener), listener.scope, subject),
    );
  }

  /** A value as the cards on the table leave it. */
  query<Q extends keyof Queries>(
    name: Q,
    subject: Ship,
    value: Queries[Q]['value'],
    details: Queries[Q]['details'] = NO_DETAILS,
  ): Queries[Q]['value'] {
    let result = value;
    for (const listener of this.listeners<Modifier<Queries[Q]['value']>>(name)) {
      if (this.answers(listener, subject))
        result = listener.hook(result, this.context(listener.source, details, subject));
    }
    return result;
  }

  /** The card whose change to a value first passes a test. */
  whoMakes<Q extends keyof Queries>(
    name: Q,
    subject: Ship,
    value: Queries[Q]['value'],
    test: (value: Queries[Q]['value']) => boolean,
  ): Source | undefined {
    let result = value;
    return this.listeners<Modifier<Queries[Q]['value']>>(name).find(
      (listener) =>
        this.answers(listener, subject) &&
        test((result = listener.hook(result, this.context(listener.source, NO_DETAILS, subject)))),
    )?.source;
  }

  /** Whether any card on the table says so. */
  holds<C extends keyof Checks>(name: C, subject: Ship, details?: Checks[C]): boolean {
    return this.whoHolds(name, subject, details) !== undefined;
  }

  /** The first card that says so. */
  whoHolds<C extends keyof Checks>(
    name: C,
    subject: Ship,
    details: Checks[C] = NO_DETAILS as Checks[C],
  ): Source | undefined {
    for (const listener of this.listeners<Verdict>(name)) {
      if (this.answers(listener, subject) && listener.hook(this.context(listener.source, details, subject)))
        return listener.source;
    }
    return undefined;
  }

  /** A ship's own numbers hold wherever it is; its cards reach other ships only while they work. */
  private answers(listener: Listener, subject: Ship): boolean {
    const holder = holderOf(this.state, listener);
    return concerns(holder, listener.scope, subject) && (listener.scope === undefined || isWorking(this.state, holder));
  }

  /** Cards can switch others off and lend abilities, so the index is made and then asked. What is lent is never off. */
  private reindex(): HookIndex {
    const { state, rulebook } = this;
    const printed = sourcesIn(rulebook, state);
    if (!this.printed?.isOf(printed)) this.printed = new HookIndex(rulebook, state, printed);
    let index = (this.index = this.printed);
    if (index.listeners('borrowedPilots').length + index.listeners('ignoresCard').length === 0) return index;
    const inForce = printed.filter(
      (source) =>
        source.ship === null || source.effect || !this.holds('ignoresCard', this.ship(source.ship), { source }),
    );
    if (inForce.length < printed.length) index = this.index = new HookIndex(rulebook, state, inForce);
    const borrowed = state.ships.flatMap((ship) =>
      [...new Set(this.query('borrowedPilots', ship, []))]
        .filter((card) => card !== ship.card)
        .map((card) => sourceOf('pilot', card, ship.id, 0)),
    );
    return borrowed.length === 0 ? index : (this.index = new HookIndex(rulebook, state, [...borrowed, ...inForce]));
  }
}
