import { Injectable } from '@nestjs/common';
import { Clock, isDatabaseAway, Notifications } from '../../platform/index.js';
import { PlayerFeeds } from '../feed/player-feeds.js';
import { MATCH_CHANNEL, readNotice } from '../storage/notices.js';
import type { RequestId, SubscribeFeedFrame } from './client-frames.js';
import { Groups } from './groups.js';
import { frame } from './server-frames.js';
import type { Session } from './session.js';

const PAGE = 200;
const RETRY_MS = 1_000;

interface Reader {
  cursor: string;
  requestId: RequestId | undefined;
  session: Session;
  playerId: string;
  /** Whether there may be items after the cursor. */
  behind: boolean;
  reading: boolean;
}

/** Sends sockets the pages of their player's feed. A notice only says when to read, so the cursor is that of HTTP. */
@Injectable()
export class FeedReaders {
  private readonly bySession = new Map<Session, Reader>();
  private readonly byPlayer = new Groups<Reader>();

  constructor(
    private readonly feeds: PlayerFeeds,
    private readonly clock: Clock,
    notifications: Notifications,
  ) {
    notifications.subscribe(MATCH_CHANNEL, {
      onMessage: (payload) => {
        if (this.bySession.size === 0) return;
        for (const id of readNotice(payload).withNews)
          for (const reader of this.byPlayer.get(id) ?? []) void this.catchUp(reader);
      },
      onReconnect: async () => {
        for (const reader of [...this.bySession.values()]) await this.catchUp(reader);
      },
    });
  }

  /** Subscribing again starts afresh. The first page is sent even if it is empty. */
  async subscribe(session: Session, playerId: string, { cursor, requestId }: SubscribeFeedFrame): Promise<void> {
    this.unsubscribe(session);
    const page = await this.feeds.page(playerId, { cursor, limit: PAGE });
    if (!session.open) return;
    session.send(frame('feed', page));
    const reader = { session, playerId, requestId, cursor: page.nextCursor, behind: true, reading: false };
    this.bySession.set(session, reader);
    this.byPlayer.join(playerId, reader);
    void this.catchUp(reader);
  }

  unsubscribe(session: Session): void {
    const reader = this.bySession.get(session);
    this.bySession.delete(session);
    if (reader) this.byPlayer.leave(reader.playerId, reader);
  }

  /** It never rejects. */
  private async catchUp(reader: Reader): Promise<void> {
    const { session, playerId, requestId } = reader;
    const isWanted = (): boolean => this.bySession.get(session) === reader;
    reader.behind = true;
    if (reader.reading) return;
    reader.reading = true;
    try {
      while (reader.behind && isWanted()) {
        reader.behind = false;
        const page = await this.feeds.page(playerId, { cursor: reader.cursor, limit: PAGE });
        reader.cursor = page.nextCursor;
        if (page.items.length === PAGE) reader.behind = true;
        if (page.items.length > 0 && isWanted()) await session.sendAndWait(frame('feed', page));
      }
    } catch (error) {
      if (isDatabaseAway(error)) this.clock.after(RETRY_MS, () => this.catchUp(reader));
      else if (isWanted()) {
        this.unsubscribe(session);
        session.refuse(error, { requestId });
      }
    } finally {
      reader.reading = false;
    }
  }
}
