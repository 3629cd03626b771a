import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { MissionShelf } from '../../missions/mission-shelf.js';
import { Metrics, Notifications, type Transaction } from '../../platform/index.js';
import type { MatchVersion } from '../model/match-version.js';
import { noSuchMatch } from '../model/refusal.js';
import { peopleIn, playsItself } from '../model/seats.js';
import type { Commit } from './columns.js';
import { commitIn } from './group-commit.js';
import { MatchLog } from './match-log.js';
import { REWRITTEN_CHANNEL } from './notices.js';

const CACHED_MATCHES = 2_000;
/** As JSON. In memory a match takes about four times as much. */
const CACHED_BYTES = 32 * 1024 * 1024;
/** Of several open decisions, such as dials, the options are kept for the versions to come. */
const DECISION_BYTES = 2_500;

const BLANK = { version: -1, round: 0, phase: '', awaiting: [], lobby: '', standing: '' };

/** The latest version of each match. The database is the truth; the cache is a guess at it, of committed versions. */
@Injectable()
export class MatchStore {
  private readonly cache = new LRUCache<string, MatchVersion>({
    max: CACHED_MATCHES,
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ bytes, record, referee }) =>
      bytes + DECISION_BYTES * (record.state?.open.length ?? 0) + this.shelf.bytesHeldBy(referee),
  });

  constructor(
    private readonly matchLog: MatchLog,
    private readonly shelf: MissionShelf,
    notifications: Notifications,
    metrics: Metrics,
  ) {
    metrics.gauge('cached_matches', 'Matches held in memory.', () => this.cache.size);
    const forgetAll = (): void => this.cache.clear();
    notifications.subscribe(REWRITTEN_CHANNEL, {
      onMessage: (playerId) => (playerId ? this.forgetMatchesOf(playerId) : forgetAll()),
      onReconnect: forgetAll,
    });
  }

  /** The latest version, with every change that any instance has acknowledged. */
  async current(id: string): Promise<MatchVersion> {
    const match = await this.matchLog.load(id, this.cache.get(id));
    if (!match) throw noSuchMatch(id);
    this.remember(match);
    return match;
  }

  /** The last version that this instance has seen, which another may have moved on from. */
  cached(id: string): MatchVersion | undefined {
    return this.cache.get(id);
  }

  /** A match that has ended loads from one snapshot, and would only crowd out those in play. */
  remember(match: MatchVersion): void {
    if (match.lobby.finishedAt !== null) this.cache.delete(match.id);
    else if (match.version > (this.cache.peek(match.id)?.version ?? -1)) this.cache.set(match.id, match);
  }

  forgetMatchesOf(playerId: string): void {
    for (const { id, lobby } of [...this.cache.values()]) if (peopleIn(lobby).includes(playerId)) this.cache.delete(id);
  }

  /** Stores version 0, as a commit to a blank row of the version before. Later ones go through `GroupCommit`. */
  async insert({ id, lobby }: MatchVersion, commit: Commit, transaction: Transaction): Promise<void> {
    const { mission, visibility, hostId, createdAt, status } = lobby;
    await transaction.match.create({
      select: { id: true },
      data: { ...BLANK, id, mission, visibility, hostId, createdAt, status, hasBot: playsItself(lobby), tagged: true },
    });
    if (!(await commitIn(transaction, commit))) throw new Error(`The new match ${id} was not stored.`);
  }
}
