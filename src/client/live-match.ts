import jsonPatch, { type Operation } from 'fast-json-patch';
import { Connection, socketUrl } from './connection.js';
import { RefereeError } from './referee-error.js';
import type { ClientFrame, Command, Match, Orders, Schemas, ServerFrame, Update } from './types.js';

export type ConnectionStatus = 'connecting' | 'live' | 'reconnecting' | 'closed';

export interface FollowOptions {
  /** Where the server is, without `/v1`. */
  baseUrl: string;
  /** The match's id. */
  match: string;
  /** Left out, the match is seen as a spectator sees it. */
  token?: string;
  inviteCode?: string;
  /** The last version whose events are known; -1 asks for them all. Left out, events start from now. */
  after?: number;
  /** Each new view, which is never changed afterwards, with the updates since the last. None is missed or repeated. */
  onChange?: (match: Match, updates: Update[]) => void;
  onStatus?: (status: ConnectionStatus) => void;
  /** After this much silence the server is pinged: 15 seconds, unless a person is watching and wants to know sooner. */
  pingAfterMs?: number;
  /** True when that ping has gone unanswered for as long again, and false when the server is next heard from. */
  onSilence?: (isSilent: boolean) => void;
  /** Another of the player's matches has begun to wait for them. */
  onYourTurn?: (matchId: string) => void;
  /** The match cannot be followed any longer: the token is bad, say, or the match is private. */
  onError?: (error: Error) => void;
}

export interface LiveMatch {
  /** The latest view; undefined until the first arrives. */
  readonly match: Match | undefined;
  readonly status: ConnectionStatus;
  /** Resolves to the first view, from the latest on, that passes the test. */
  until(test: (match: Match) => boolean): Promise<Match>;
  /** Resolves to a view that includes the command. After a drop it is sent again, and is still played only once. */
  command(command: Command): Promise<Match>;
  /** The same for decisions that are open together, such as dials: all are answered, or none. */
  batch(commands: Command[]): Promise<Match>;
  /** Replaces a seat's standing orders. If the line drops before the answer it rejects, since a repeat could bring back a used plan. */
  setOrders(seat: number, orders: Orders): Promise<void>;
  /** Asks to go back to a version, or answers a request for it. Resolves to a view that includes that. */
  takeback(step: Schemas['TakebackFrame']['step'], version: number): Promise<Match>;
  /** The server's time, as `Date.now()` gives the device's. A match's `deadlines` go by it. */
  now(): number;
  /** Rejects whatever is still waiting. A command that was sent may yet be played. */
  close(): void;
}

interface Promised<T> {
  resolve(value: T): void;
  reject(error: unknown): void;
}

/** Follows one match over a socket of its own, and resumes after every drop. */
export const followMatch = (options: FollowOptions): LiveMatch => new Follower(options);

/** `crypto.randomUUID` is missing from pages that are served without TLS. */
const randomKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

class Follower implements LiveMatch {
  match: Match | undefined;
  status: ConnectionStatus = 'connecting';
  private readonly connection: Connection;
  private readonly waiting = new Set<Promised<Match> & { test(match: Match): boolean }>();
  /** By the key that is both their `requestId` and their `idempotencyKey`. */
  private readonly unanswered = new Map<string, Promised<number> & { frame: ClientFrame }>();
  /** Stored updates come before the snapshot that they lead to. */
  private backlog: Update[] = [];
  private seen: number | undefined;
  private ending: Error | undefined;
  /** How far the server's clock is ahead of ours, less the time that a frame takes to come. */
  private clockAheadMs = 0;

  constructor(private readonly options: FollowOptions) {
    this.seen = options.after;
    this.connection = new Connection(
      socketUrl(options.baseUrl),
      {
        opened: () => this.subscribe(),
        received: (frame) => this.receive(frame),
        dropped: () => this.dropped(),
        doubted: (isSilent) => options.onSilence?.(isSilent),
        refused: (error) => this.fail(error as Error),
      },
      options.pingAfterMs,
    );
  }

  until(test: (match: Match) => boolean): Promise<Match> {
    return new Promise((resolve, reject) => {
      if (this.match && test(this.match)) resolve(this.match);
      else if (this.ending) reject(this.ending);
      else this.waiting.add({ test, resolve, reject });
    });
  }

  command(command: Command): Promise<Match> {
    const key = randomKey();
    return this.play(key, { event: 'command', data: { ...command, ...this.keyed(key) } });
  }

  batch(commands: Command[]): Promise<Match> {
    const key = randomKey();
    return this.play(key, { event: 'batch', data: { commands, ...this.keyed(key) } });
  }

  async setOrders(seat: number, orders: Orders): Promise<void> {
    const requestId = randomKey();
    await this.request(requestId, { event: 'orders', data: { match: this.options.match, seat, orders, requestId } });
  }

  takeback(step: Schemas['TakebackFrame']['step'], version: number): Promise<Match> {
    const key = randomKey();
    return this.play(key, { event: 'takeback', data: { step, version, ...this.keyed(key) } });
  }

  now(): number {
    return Date.now() + this.clockAheadMs;
  }

  close(): void {
    this.end(new Error('The match is no longer followed.'));
  }

  private subscribe(): void {
    const { token, match, inviteCode } = this.options;
    if (token) this.connection.send({ event: 'authenticate', data: { token } });
    // Its answer tells the server's time before the first view.
    this.connection.send({ event: 'ping' });
    this.connection.send({ event: 'subscribe', data: { match, inviteCode, after: this.seen, state: 'patch' } });
  }

  private keyed(key: string): { match: string; requestId: string; idempotencyKey: string } {
    return { match: this.options.match, requestId: key, idempotencyKey: key };
  }

  private async play(key: string, frame: ClientFrame): Promise<Match> {
    const made = await this.request(key, frame);
    return this.until(({ version }) => version >= made);
  }

  /** Resolves to the version in the frame's `ack`. */
  private request(key: string, frame: ClientFrame): Promise<number> {
    if (this.ending) return Promise.reject(this.ending);
    return new Promise((resolve, reject) => {
      this.unanswered.set(key, { frame, resolve, reject });
      if (this.status === 'live') this.connection.send(frame);
    });
  }

  private dropped(): void {
    for (const [key, { frame }] of this.unanswered) {
      if (this.status === 'live' && frame.event === 'orders')
        this.answered(key)?.reject(new Error('The line dropped. Read the orders to see whether they were set.'));
    }
    this.become('reconnecting');
  }

  private receive({ event, data }: ServerFrame): void {
    if (event === 'snapshot') this.resume(data.match);
    else if (event === 'update') this.update(data);
    else if (event === 'ack') this.answered(data.requestId)?.resolve(data.version);
    else if (event === 'your-turn') this.options.onYourTurn?.(data.matchId);
    else if (event === 'pong') this.clockAheadMs = Date.parse(data.time) - Date.now() || 0;
    else if (event === 'error') this.refused(data);
  }

  private resume(match: Match): void {
    this.connection.succeeded();
    if (this.status !== 'live') {
      for (const { frame } of this.unanswered.values()) this.connection.send(frame);
      this.become('live');
    }
    this.show(match);
  }

  private update({ version, events, patch }: Schemas['UpdateFrame']): void {
    this.seen = version;
    this.backlog.push({ version, events });
    if (patch && this.match)
      this.show(jsonPatch.applyPatch(this.match, patch as Operation[], false, false).newDocument);
  }

  private show(match: Match): void {
    const updates = this.backlog;
    this.backlog = [];
    this.match = match;
    this.seen = match.version;
    for (const waiter of this.waiting) {
      if (waiter.test(match) && this.waiting.delete(waiter)) waiter.resolve(match);
    }
    this.options.onChange?.(match, updates);
  }

  private answered(requestId: string | number | undefined): Promised<number> | undefined {
    const sent = this.unanswered.get(String(requestId));
    this.unanswered.delete(String(requestId));
    return sent;
  }

  private refused(problem: Schemas['ErrorFrame']): void {
    if (problem.requestId !== undefined) this.answered(problem.requestId)?.reject(new RefereeError(problem));
    else if (problem.status >= 500 || problem.status === 429)
      this.connection.reconnect(1000 * (problem.retryAfter ?? 0));
    else this.fail(new RefereeError(problem));
  }

  private fail(error: Error): void {
    this.end(error);
    this.options.onError?.(error);
  }

  private end(reason: Error): void {
    this.ending ??= reason;
    this.connection.close();
    for (const promised of [...this.waiting, ...this.unanswered.values()]) promised.reject(reason);
    this.waiting.clear();
    this.unanswered.clear();
    this.become('closed');
  }

  private become(status: ConnectionStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.options.onStatus?.(status);
  }
}
