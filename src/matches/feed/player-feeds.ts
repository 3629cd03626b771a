import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import {
  type Cancel,
  Clock,
  Database,
  decodeCursor,
  encodeCursor,
  isDatabaseAway,
  LOG,
  type Log,
  type PageQuery,
  Problem,
  Queues,
} from '../../platform/index.js';
import { lockPlayer } from '../../players/players.service.js';
import type { FeedItem, FeedPage } from './feed.responses.js';

export const KEPT_DAYS = 30;
const HOUR_MS = 3_600_000;
/** More than any page holds, so a page that is not full has reached the end. */
const PLACED_AT_ONCE = 1_000;

type Wanted = Pick<PageQuery, 'cursor' | 'limit'>;

const STANDING = `
SELECT feed_last AS last, feed_dropped AS dropped,
  EXISTS (SELECT FROM feed_items WHERE player_id = $1 AND position = 0) AS unplaced
FROM players WHERE id = $1`;

const PLACE = `
WITH next AS (
  SELECT ctid AS address, row_number() OVER (ORDER BY written_at, match_id, version, type = 'finished', type) AS place
  FROM feed_items WHERE player_id = $1::uuid AND position = 0 ORDER BY place LIMIT ${PLACED_AT_ONCE}
), counted AS (
  UPDATE players SET feed_last = feed_last + (SELECT count(*) FROM next) WHERE id = $1::uuid
  RETURNING feed_last - (SELECT count(*) FROM next) AS before
)
UPDATE feed_items SET position = before + place FROM next, counted
WHERE player_id = $1::uuid AND position = 0 AND feed_items.ctid = address`;

/** Items that nobody had read use up a position as they go, so that every earlier cursor is known to have missed them. */
const DROP = `
WITH gone AS (DELETE FROM feed_items WHERE player_id = $1::uuid AND at < $2::timestamptz RETURNING position),
  summed AS (SELECT bool_or(position = 0) AS unread, max(position) AS last FROM gone)
UPDATE players SET feed_last = CASE WHEN unread THEN feed_last + 1 ELSE feed_last END,
  feed_dropped = CASE WHEN unread THEN feed_last + 1 ELSE GREATEST(feed_dropped, last) END
FROM summed WHERE id = $1::uuid`;

/**
 * A commit writes its items with no position, since commits end in any order. Whoever next reads a player's feed numbers
 * those that are committed, under the player's lock, so no item can appear behind a cursor.
 */
@Injectable()
export class PlayerFeeds implements OnApplicationBootstrap, OnModuleDestroy {
  /** One player's reads take turns here, and not each on a connection that others need. */
  private readonly readers = new Queues();
  private stopDropping: Cancel | undefined;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.stopDropping = this.clock.repeat(
      HOUR_MS,
      () => this.dropOld(),
      (err) => {
        if (!isDatabaseAway(err)) this.log.error({ err }, 'could not drop old items of the feed');
      },
    );
  }

  onModuleDestroy(): void {
    this.stopDropping?.();
  }

  page(playerId: string, query: Wanted): Promise<FeedPage> {
    return this.readers.run(playerId, () => this.read(playerId, query));
  }

  private async read(playerId: string, { cursor, limit }: Wanted): Promise<FeedPage> {
    const [{ last, dropped, unplaced } = { last: 0, dropped: 0, unplaced: false }] = await this.database.prepared<{
      last: number;
      dropped: number;
      unplaced: boolean;
    }>('feed-standing', STANDING, [playerId]);
    const isOwn = (value: unknown): value is [string, number] =>
      Array.isArray(value) && value[0] === playerId && Number.isInteger(value[1]) && value[1] >= 0 && value[1] <= last;
    const after = cursor === undefined ? dropped : decodeCursor(cursor, isOwn)[1];
    if (after < dropped) throw expired();
    if (unplaced) await this.underLock(playerId, PLACE);
    const rows = await this.database.feedItem.findMany({
      where: { playerId, position: { gt: after } },
      orderBy: { position: 'asc' },
      take: limit,
    });
    // Positions have no gaps, unless items were dropped just now.
    if (rows.some(({ position }, place) => position !== after + place + 1)) throw expired();
    return {
      items: rows.map(({ type, matchId, version, at }) => ({
        type: type as FeedItem['type'],
        matchId,
        version,
        at: at.toISOString(),
      })),
      nextCursor: encodeCursor([playerId, after + rows.length]),
    };
  }

  private async dropOld(): Promise<void> {
    const before = new Date(this.clock.now() - KEPT_DAYS * 24 * HOUR_MS);
    for (;;) {
      const old = await this.database.feedItem.findFirst({ where: { at: { lt: before } }, orderBy: { at: 'asc' } });
      if (!old) return;
      await this.underLock(old.playerId, DROP, before.toISOString());
    }
  }

  private async underLock(playerId: string, statement: string, ...values: string[]): Promise<void> {
    await this.database.$transaction(async (transaction) => {
      await lockPlayer(playerId, transaction);
      await transaction.$executeRawUnsafe(statement, playerId, ...values);
    });
  }
}

const expired = (): Problem =>
  new Problem(
    410,
    'cursor-expired',
    `The feed keeps ${KEPT_DAYS} days, and items after this cursor are gone. Read GET /v1/matches, and start again with no cursor.`,
  );
