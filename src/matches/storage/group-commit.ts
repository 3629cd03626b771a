import { Injectable } from '@nestjs/common';
import type { Counter, Histogram } from 'prom-client';
import { Database, isDatabaseAway, Metrics, type Transaction } from '../../platform/index.js';
import { matchBusy } from '../model/refusal.js';
import type { Commit } from './columns.js';
import { COMMIT_STATEMENT, valuesFor } from './commit-statement.js';

const MAX_GROUP = 200;
/** A locked row stalls its whole group, so a group gives up early and its members try alone. */
const LOCK_TIMEOUT = { inGroup: '500ms', alone: '5s' };
const LOCK_NOT_AVAILABLE = '55P03';

/** What the database tells of a match whose commit it has stored. */
export interface Stored {
  matchId: string;
  hasOrders: boolean;
}

/** Resolves to undefined if the match has moved on or the key is used. */
export async function commitIn(transaction: Transaction, commit: Commit): Promise<Stored | undefined> {
  const values = valuesFor([commit], LOCK_TIMEOUT.alone);
  return (await transaction.$queryRawUnsafe<Stored[]>(COMMIT_STATEMENT, ...values))[0];
}

/** Rolls back a batch. */
class Overtaken extends Error {}

interface Waiting {
  commit: Commit;
  resolve(stored: Stored | undefined): void;
  reject(error: unknown): void;
}

/** One statement is in flight, and the commits that arrive meanwhile make up the next. There is no timer. */
@Injectable()
export class GroupCommit {
  private readonly waiting: Waiting[] = [];
  private readonly sizes: Histogram;
  private readonly durations: Histogram;
  private readonly splits: Counter;
  private writing = false;

  constructor(
    private readonly database: Database,
    metrics: Metrics,
  ) {
    this.sizes = metrics.histogram('commit_size', 'Changes that share a transaction.', [], [1, 2, 5, 10, 20, 50, 100]);
    this.durations = metrics.histogram('commit_seconds', 'Time that such a transaction takes.');
    this.splits = metrics.counter('split_commits_total', 'Shared transactions that failed, and were tried one by one.');
  }

  /**
   * Resolves once the commit is durable, or to undefined if the match has moved on or the key is used. A match
   * may have only one commit here at a time.
   */
  add(commit: Commit): Promise<Stored | undefined> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ commit, resolve, reject });
      if (!this.writing) void this.drain();
    });
  }

  /** The same for several versions of one match, all or none, in a transaction of their own. */
  async addAll(commits: Commit[]): Promise<Stored | undefined> {
    try {
      return await this.database.$transaction(async (transaction) => {
        let stored: Stored | undefined;
        for (const commit of commits) {
          stored = await commitIn(transaction, commit);
          if (!stored) throw new Overtaken();
        }
        return stored;
      });
    } catch (error) {
      if (error instanceof Overtaken) return undefined;
      // Prisma gives the database's code for a raw query in its message.
      throw String(error).includes(LOCK_NOT_AVAILABLE) ? matchBusy() : error;
    }
  }

  private async drain(): Promise<void> {
    this.writing = true;
    while (this.waiting.length > 0) await this.write(this.waiting.splice(0, MAX_GROUP), LOCK_TIMEOUT.inGroup);
    this.writing = false;
  }

  private async write(group: Waiting[], lockTimeout: string): Promise<void> {
    const commits = group.map(({ commit }) => commit);
    const stopTimer = this.durations.startTimer();
    try {
      const values = valuesFor(commits, lockTimeout);
      const rows = await this.database.prepared<Stored>('commit-matches', COMMIT_STATEMENT, values);
      stopTimer();
      this.sizes.observe(group.length);
      const stored = new Map(rows.map((row) => [row.matchId, row]));
      // One at a time, so that each update is on its way while the next is written, and the next group starts first.
      for (const member of group) setImmediate(() => member.resolve(stored.get(member.commit.matchId)));
    } catch (error) {
      if (group.length > 1 && !isDatabaseAway(error)) this.splits.inc();
      // Nothing below is awaited, so that the next group does not wait for these retries.
      for (const member of group) {
        if (isDatabaseAway(error)) void this.checkIfCommitted(member, error);
        else if (lockTimeout === LOCK_TIMEOUT.inGroup) void this.write([member], LOCK_TIMEOUT.alone);
        else member.reject((error as { code?: string }).code === LOCK_NOT_AVAILABLE ? matchBusy() : error);
      }
    }
  }

  /** A connection that broke may have committed first. Whether the match has orders is then unknown, so it may have. */
  private async checkIfCommitted(member: Waiting, error: unknown): Promise<void> {
    const { matchId, version, playerId, action, createdAt } = member.commit;
    const where = { matchId, version, playerId, action, createdAt };
    const found = await this.database.matchUpdate.count({ where }).catch(() => 0);
    if (found > 0) member.resolve({ matchId, hasOrders: true });
    else member.reject(error);
  }
}
