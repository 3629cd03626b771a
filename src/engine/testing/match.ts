import type {
  Decision,
  DieKind,
  DieResult,
  EventType,
  Option,
  Phase,
  State,
  StoredEvent,
  Token,
  Unavailable,
} from '../core/index.js';
import type { GameHandle } from '../game-handle.js';
import type { ManeuverId } from '../geometry/index.js';
import type { Referee } from '../referee.js';
import { eventsFor, type GameEvent, type GameView, type ShipView } from '../view/index.js';
import { applyToTwins } from './twins.js';

type EventOf<T extends EventType> = Extract<GameEvent, { type: T }>;

export interface AttackSpec {
  by?: string;
  target?: string;
  weapon?: string;
  /** The attack dice, as in `hit hit focus`. Any that are not stated are blanks. */
  roll?: string;
  /** The dice that come after them. */
  defense?: string;
}

const BLANKS: DieResult[] = Array.from({ length: 60 }, () => 'blank');
const facesIn = (text: string): DieResult[] => text.split(' ').filter(Boolean) as DieResult[];

/**
 * A match played through the commands that a client would send, holding every seat. To "play on" is to pass wherever
 * that is allowed and otherwise take the default. Every command is also checked against a reloaded twin.
 */
export class TestMatch {
  private readonly log: StoredEvent[];
  readonly game: GameHandle;
  /** The round that the test is in. With nothing to ask, the engine may already have run on into the next. */
  private round: number;

  constructor(
    readonly referee: Referee,
    started: { game: GameHandle; events: StoredEvent[] },
  ) {
    this.game = started.game;
    this.log = started.events;
    this.round = Math.max(1, this.events('phase-started')[0]?.round ?? 1);
  }

  get state(): State {
    return this.game.state;
  }

  private get seats(): number[] {
    return this.state.seats.map((_, seat) => seat);
  }

  get view(): GameView {
    return this.game.view(this.seats);
  }

  get pending(): Decision[] {
    return this.game.decisions(this.seats);
  }

  get decision(): Decision {
    const [decision] = this.pending;
    if (!decision) throw new Error('The match is over');
    return decision;
  }

  /** What the first open decision lacks, by id. */
  get unavailable(): Record<string, Unavailable> {
    const [decision] = this.game.decisions(this.seats, { explained: true });
    return Object.fromEntries((decision?.unavailable ?? []).map((entry) => [entry.id, entry]));
  }

  /** The option ids of the first open decision. */
  get options(): string[] {
    return this.decision.options.map(({ id }) => id);
  }

  ship(id: string): ShipView {
    const ship = this.view.ships.find((candidate) => candidate.id === id);
    if (!ship) throw new Error(`There is no ${id}`);
    return ship;
  }

  get red(): ShipView {
    return this.ship('red-1');
  }

  get blue(): ShipView {
    return this.ship('blue-1');
  }

  /** States the next dice of any kind, as in `hit evade`. After them come blanks. */
  dice(results: string): this {
    this.state.chance.nextDice = [...facesIn(results), ...BLANKS];
    return this;
  }

  protected offering(option: string, ship?: string): Decision | undefined {
    const isIt = (decision: Decision, { id, ship: own }: Option): boolean =>
      id === option && (!ship || ship === (own ?? decision.ship));
    return this.pending.find((decision) => decision.options.some((candidate) => isIt(decision, candidate)));
  }

  private send({ id }: Decision, option: string, input?: unknown): this {
    this.round = Math.max(1, this.state.round);
    this.log.push(...applyToTwins(this.referee, this.game, { decision: id, option, input }));
    return this;
  }

  /** Answers an open decision. */
  choose(option: string, input?: unknown, ship?: string): this {
    const decision = this.offering(option, ship);
    if (!decision)
      throw new Error(`${option} is not on offer. "${this.decision.prompt}" has ${this.options.join(', ')}`);
    return this.send(decision, option, input);
  }

  /** Plays on until `done`. Gives up, with false, when the match ends or `rounds` more have begun. */
  playUntil(done: () => boolean, rounds = 1): boolean {
    const last = this.round + rounds;
    while (!done()) {
      if (this.state.result || this.state.round >= last) return false;
      const { decision } = this;
      this.send(decision, decision.options.some(({ id }) => id === 'pass') ? 'pass' : decision.default);
    }
    return true;
  }

  /** Plays on, within this round, and says whether the option comes up: for `ship`, if one is named. */
  offers(option: string, ship?: string): boolean {
    return this.playUntil(() => this.offering(option, ship) !== undefined);
  }

  /** Plays on to an option and returns it as a client would see it. */
  option(option: string, ship?: string): Option {
    const found = this.offers(option, ship) && this.offering(option, ship)?.options.find(({ id }) => id === option);
    if (!found) throw new Error(`${option} was never offered${ship ? ` to ${ship}` : ''}. The log:\n${this.story}`);
    return found;
  }

  /** Plays on to an option and takes it. */
  use(option: string, { input, ship, dice }: { input?: unknown; ship?: string; dice?: string } = {}): this {
    this.option(option, ship);
    if (dice !== undefined) this.dice(dice);
    return this.choose(option, input, ship);
  }

  /** Plays on to a ship's attack and makes it. By default red-1 fires its primary weapon at blue-1, or the reverse. */
  attack({
    by = 'red-1',
    target = by.startsWith('red') ? 'blue-1' : 'red-1',
    weapon = 'primary',
    roll = '',
    defense = '',
  }: AttackSpec = {}): this {
    const id = `${weapon}:${target}`;
    const count = Math.max(this.option(id, by).attackDice ?? 0, facesIn(roll).length);
    return this.dice([...[...facesIn(roll), ...BLANKS].slice(0, count), defense].join(' ')).choose(id, undefined, by);
  }

  /** Plays on to the end of the attack under way. */
  finishAttack(): this {
    this.playUntil(() => this.state.attack === null);
    return this;
  }

  /** Plays on until the engine stops in or after this phase of the current round. `planning` is the next round's. */
  to(phase: Exclude<Phase, 'setup'>): this {
    const order: Phase[] = ['setup', 'planning', 'activation', 'combat', 'end'];
    const { round } = this;
    this.playUntil(
      () =>
        this.state.round > round || (phase !== 'planning' && order.indexOf(this.state.phase) >= order.indexOf(phase)),
    );
    if (phase === 'planning') this.round = this.state.round;
    return this;
  }

  /** Plays on to the next dials, sets these, leaves the rest at their defaults and confirms. A bare id is red-1's. */
  fly(dials: ManeuverId | Record<string, ManeuverId> = {}): this {
    this.playUntil(() => this.pending.some(({ kind }) => kind === 'dial'), 2);
    this.round = this.state.round;
    for (const [ship, maneuver] of Object.entries(typeof dials === 'string' ? { 'red-1': dials } : dials))
      this.choose(maneuver, undefined, ship);
    const { round } = this.state;
    this.playUntil(
      () => this.state.round > round || !this.pending.some(({ kind }) => kind === 'dial' || kind === 'confirm-dials'),
    );
    return this;
  }

  /** The events so far of one type, and with these fields. Secrets are included. */
  events<T extends EventType>(type: T, fields: Partial<EventOf<T>> = {}): EventOf<T>[] {
    const events = eventsFor(this.state, this.log, 'everything').filter(
      (event): event is EventOf<T> => event.type === type,
    );
    return events.filter((event) =>
      Object.entries(fields).every(([key, value]) => event[key as keyof typeof event] === value),
    );
  }

  /** The log as some seats see it. */
  eventsSeenBy(...seats: number[]): GameEvent[] {
    return eventsFor(this.state, this.log, seats);
  }

  get story(): string {
    return eventsFor(this.state, this.log, 'everything')
      .map(({ text }) => text)
      .join('\n');
  }

  /** The latest attack's dice of one kind as they now stand, as in `hit hit blank`. */
  results(pool: DieKind): string {
    const since = this.log.slice(this.log.findLastIndex(({ type }) => type === 'attack-declared'));
    const last = since.findLast(
      (event) =>
        (event.type === 'dice-modified' || (event.type === 'dice-rolled' && event.cause === 'attack')) &&
        event.pool === pool,
    );
    return last && 'results' in last ? last.results.join(' ') : '';
  }

  /** How many tokens of a kind the ship has been given, whatever has become of them. */
  gained(ship: string, token: Token): number {
    return this.events('token-gained', { ship, token }).length;
  }

  /** How many points of damage the ship has suffered. */
  suffered(ship: string): number {
    return this.events('damage-suffered', { ship }).length;
  }
}
