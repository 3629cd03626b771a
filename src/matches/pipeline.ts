import { Inject, Injectable } from '@nestjs/common';
import type { Counter } from 'prom-client';
import { v7 as timeOrderedId } from 'uuid';
import type { GameHandle } from '../engine/index.js';
import { MissionShelf } from '../missions/mission-shelf.js';
import {
  assertSameRequest,
  Clock,
  fingerprint,
  Idempotency,
  inSlices,
  isDatabaseAway,
  type KeyedRequest,
  LOG,
  type Log,
  Metrics,
  Problem,
  Queues,
  type Transaction,
  turnFor,
} from '../platform/index.js';
import { type Change, create, resume } from './model/changes.js';
import type { MatchVersion, Update } from './model/match-version.js';
import type { OrderBook } from './model/orders.js';
import type { Lobby, RecordedAction } from './model/record.js';
import { isOvertaken, isRefusal, matchBusy, MatchRefusal } from './model/refusal.js';
import type { Commit } from './storage/columns.js';
import { commitOf, commitsOf } from './storage/commit.js';
import { GroupCommit } from './storage/group-commit.js';
import { MatchLog } from './storage/match-log.js';
import { MatchStore } from './storage/match-store.js';

/** Each failed attempt means that another instance moved the match on. */
const MAX_ATTEMPTS = 20;

/** Who asks for a change, and what they sent. */
export interface Intent {
  type: RecordedAction['type'] | 'time-out';
  /** Null when the server acts by itself. */
  playerId: string | null;
  request: object;
  /** The client's idempotency key. */
  key?: string | undefined;
}

/** Works out a change, or refuses. It may be called again, on a later version. */
export type Decide = (current: MatchVersion, now: string) => Change | Promise<Change>;

/** What a new match starts from. Only a fork has a `position`. */
export interface Opening {
  lobby: Lobby;
  position?: GameHandle | undefined;
  orders?: OrderBook | undefined;
}

/** Hears an update that this instance has just `committed`, or has `read` in catching up. It must not throw. `hasOrders` is known only of a commit. */
export type Listener = (update: Update, origin: 'committed' | 'read', hasOrders: boolean) => void;

/** The one way in which a match changes, whoever asks: load, decide, commit, publish. */
@Injectable()
export class Pipeline {
  private readonly queues = new Queues();
  private readonly listeners: Listener[] = [];
  private readonly changes: Counter<'type'>;
  private readonly faults: Counter;

  constructor(
    private readonly store: MatchStore,
    private readonly commits: GroupCommit,
    private readonly matchLog: MatchLog,
    private readonly idempotency: Idempotency,
    private readonly shelf: MissionShelf,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
    metrics: Metrics,
  ) {
    this.changes = metrics.counter('changes_total', 'Changes committed to matches, once they exist.', ['type']);
    this.faults = metrics.counter('engine_errors_total', 'Faults in the referee.');
  }

  onUpdate(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Makes one change in one commit, and resolves only after it. A repeat under the same key gets the first update. */
  change(id: string, intent: Intent, decide: Decide): Promise<Update> {
    const keys = keysOf(intent);
    return this.queues.run(id, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const guess = attempt === 0 ? this.store.cached(id) : undefined;
        const before = guess ?? (await this.store.current(id));
        const first = !guess && keys.idempotencyKey && (await this.matchLog.madeUnder(id, keys.idempotencyKey));
        if (first) {
          assertSameRequest(first.fingerprint, keys.fingerprint ?? '');
          return first;
        }

        let change: Change, commit: Commit | Commit[];
        try {
          const createdAt = this.clock.timestamp();
          change = await decide(before, createdAt);
          const author = { playerId: intent.playerId, createdAt, ...keys };
          commit = change.earlier
            ? await inSlices(commitsOf(before, change, author))
            : commitOf(before, change, author);
        } catch (error) {
          // The cache may be behind, so only what the database holds is grounds for a refusal.
          if (guess) continue;
          const { type, playerId, request } = intent;
          throw this.reported(error, { matchId: id, version: before.version, type, playerId, request });
        }

        const stored = await (Array.isArray(commit) ? this.commits.addAll(commit) : this.commits.add(commit));
        if (!stored) continue;
        for (const made of [...(change.earlier ?? []), change]) {
          this.changes.inc({ type: intent.type });
          this.publish(made, 'committed', stored.hasOrders);
          if (made !== change) await turnFor(made.match.bytes);
        }
        return change;
      }
      throw matchBusy();
    });
  }

  /** The latest version itself, or the next if a change of rules has left it with no question to answer. */
  async resumed(latest: MatchVersion): Promise<MatchVersion> {
    const { id, version, game } = latest;
    if (!game?.stalled) return latest;
    this.log.warn({ matchId: id, version, err: game.faults[0] }, 'resuming a match after a change of rules');
    try {
      return (await this.change(id, { type: 'resume', playerId: null, request: {} }, resume)).match;
    } catch (error) {
      if (isOvertaken(error)) return this.store.current(id);
      throw error;
    }
  }

  /**
   * Makes a match, unless `admit` refuses it. Only that and the writing are in a transaction, as a game may take long to
   * start. A repeat under the same key gets the first `answer`.
   */
  async create<Answer>(
    key: KeyedRequest | undefined,
    open: (now: string) => Promise<Opening>,
    admit: (lobby: Lobby, orders: OrderBook, transaction: Transaction) => Promise<void>,
    answer: (match: MatchVersion) => Answer,
  ): Promise<Answer> {
    const first = await this.idempotency.earlier<Answer>(key);
    if (first) return first;
    const createdAt = this.clock.timestamp();
    const { lobby, position, orders } = await open(createdAt);
    const referee = await this.shelf.refereeFor(lobby.mission);
    let change: Change, commit: Commit;
    try {
      // Ids in order of time keep the rows of matches in play together in every index.
      change = await inSlices(create(referee, timeOrderedId(), lobby, position));
      if (orders) change.orders = { before: {}, after: orders };
      commit = commitOf(undefined, change, { playerId: lobby.hostId, createdAt, ...NO_KEY });
    } catch (error) {
      throw this.reported(error, { lobby });
    }
    let made: Change | undefined;
    const answered = await this.idempotency.once(key, async (transaction) => {
      await admit(lobby, orders ?? {}, transaction);
      await this.store.insert(change.match, commit, transaction);
      made = change;
      return answer(change.match);
    });
    if (made) this.publish(made, 'committed', orders !== undefined);
    return answered;
  }

  /**
   * Publishes the updates after the version that `oldest` gives, if it gives one. It takes its turn among the match's
   * changes, so that a commit of this instance is published from memory even if its notice comes first.
   */
  catchUp(id: string, oldest: () => MatchVersion | undefined): Promise<void> {
    return this.queues.run(id, async () => {
      for (let known = oldest(); known;) {
        const updates = await this.matchLog.following(known);
        for (const update of updates) this.publish(update, 'read');
        known = updates.length > 0 ? oldest() : undefined;
      }
    });
  }

  private publish(update: Update, origin: Parameters<Listener>[1], hasOrders = false): void {
    // Most new matches wait in the lobby, and would only crowd the cache.
    if (update.match.version > 0) this.store.remember(update.match);
    for (const listener of this.listeners) listener(update, origin, hasOrders);
    // By then the reply has been written too.
    setImmediate(() => update.match.forgetViews());
  }

  /** The engine is deterministic, so what it was given is enough to repeat its failure. */
  private reported(error: unknown, given: object): unknown {
    if (isRefusal(error) || error instanceof Problem || isDatabaseAway(error)) return error;
    this.faults.inc();
    this.log.error({ err: error, ...given }, 'the engine failed');
    return new MatchRefusal('engine-error', "The referee failed, and nothing changed. The server's log has the cause.");
  }
}

const NO_KEY = { idempotencyKey: null, fingerprint: null };

function keysOf({ type, playerId, key, request }: Intent): Pick<Commit, 'idempotencyKey' | 'fingerprint'> {
  if (key === undefined) return NO_KEY;
  return { idempotencyKey: fingerprint([playerId, type, key]), fingerprint: fingerprint(request) };
}
