import { Injectable } from '@nestjs/common';
import { Database, Notifications } from '../../platform/index.js';
import { MATCH_CHANNEL, readNotice } from '../storage/notices.js';
import { Feed } from './feed.js';
import { frame } from './server-frames.js';
import { Sessions } from './sessions.js';

/** Tells a player's sockets when a match that they do not follow begins to wait for that player. */
@Injectable()
export class Turns {
  constructor(
    private readonly sessions: Sessions,
    private readonly feed: Feed,
    private readonly database: Database,
    notifications: Notifications,
  ) {
    notifications.subscribe(MATCH_CHANNEL, {
      onMessage: (payload) => {
        const { matchId, newlyAwaited } = readNotice(payload);
        this.tell(matchId, newlyAwaited);
      },
      onReconnect: () => this.tellEveryoneAwaited(),
    });
  }

  private tell(matchId: string, playerIds: string[]): void {
    for (const session of playerIds.flatMap((id) => [...(this.sessions.byPlayer.get(id) ?? [])])) {
      if (!this.feed.follows(session, matchId)) session.send(frame('your-turn', { matchId }));
    }
  }

  /** After notices were missed, a reminder too many is better than a turn never announced. */
  private async tellEveryoneAwaited(): Promise<void> {
    if (this.sessions.byPlayer.size === 0) return;
    const matches = await this.database.match.findMany({
      where: { status: 'active', awaiting: { hasSome: [...this.sessions.byPlayer.keys()] } },
      select: { id: true, awaiting: true },
    });
    for (const { id, awaiting } of matches) this.tell(id, awaiting);
  }
}
