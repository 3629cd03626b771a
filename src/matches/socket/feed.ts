import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Clock, isDatabaseAway, Notifications, Problem } from '../../platform/index.js';
import { HistoryService, noSuchVersion } from '../history/history.service.js';
import { MatchLimits } from '../limits.js';
import { isMember } from '../model/access.js';
import type { MatchVersion, Update } from '../model/match-version.js';
import { Pipeline } from '../pipeline.js';
import { MATCH_CHANNEL, readNotice } from '../storage/notices.js';
import type { SubscribeFrame } from './client-frames.js';
import { Followed } from './followed.js';
import { Groups } from './groups.js';
import { frame } from './server-frames.js';
import type { Session } from './session.js';
import { Subscription } from './subscription.js';
import { type Lasting, UpdateFrames } from './update-frames.js';

const MAX_SUBSCRIPTIONS = 200;
const BACKLOG_PAGE = 200;
const RETRY_MS = 1_000;

/**
 * Sends each subscriber the version after its last, and nothing else, so none sees a gap or a repeat. What this
 * instance commits goes out from memory; whatever else a subscriber lacks is read from the database.
 */
@Injectable()
export class Feed implements OnModuleDestroy {
  private readonly byMatch = new Groups<Subscription>();
  /** Each session's, by match id. */
  private readonly bySession = new Map<Session, Map<string, Subscription>>();
  /** For each match with subscribers, what its next update may use again. */
  private readonly lasting = new Map<string, Lasting>();
  /** Matches that wait for the database to come back. */
  private readonly stalled = new Set<string>();
  private readonly followed: Followed;
  private stopping = false;

  constructor(
    private readonly pipeline: Pipeline,
    private readonly history: HistoryService,
    private readonly clock: Clock,
    notifications: Notifications,
    limits: MatchLimits,
  ) {
    this.followed = new Followed(limits.followedBytes);
    pipeline.onUpdate((update) => this.publish(update));
    notifications.subscribe(MATCH_CHANNEL, {
      onMessage: (payload) => {
        const { matchId, version } = readNotice(payload);
        if (this.oldest(matchId, version)) void this.catchUp(matchId, version);
      },
      onReconnect: async () => {
        for (const id of [...this.byMatch.keys()]) await this.catchUp(id);
      },
    });
  }

  /** Subscribing again starts afresh. */
  async subscribe(session: Session, id: string, request: SubscribeFrame): Promise<void> {
    this.unsubscribe(session, id);
    if ((this.bySession.get(session)?.size ?? 0) >= MAX_SUBSCRIPTIONS) {
      throw new Problem(429, 'too-many-subscriptions', `A socket may follow ${MAX_SUBSCRIPTIONS} matches at once.`);
    }
    const match = await this.history.visit(id, { playerId: session.caller?.id, inviteCode: request.inviteCode });
    if (request.after !== undefined) await this.sendBacklog(session, match, request.after);
    if (!session.open) return;
    this.followed.add(session.address, match);
    const subscription = new Subscription(session, match, request);
    subscription.sendSnapshot();
    this.bySession.set(session, (this.bySession.get(session) ?? new Map<string, Subscription>()).set(id, subscription));
    this.byMatch.join(id, subscription);
    // The match may have moved on since it was read.
    void this.catchUp(id);
  }

  unsubscribe(session: Session, id: string): void {
    const subscriptions = this.bySession.get(session);
    const subscription = subscriptions?.get(id);
    if (!subscription) return;
    subscriptions?.delete(id);
    this.byMatch.leave(id, subscription);
    this.followed.remove(session.address, id);
    if (!this.byMatch.has(id)) this.lasting.delete(id);
  }

  unsubscribeAll(session: Session): void {
    for (const id of this.bySession.get(session)?.keys() ?? []) this.unsubscribe(session, id);
    this.bySession.delete(session);
  }

  follows(session: Session, id: string): boolean {
    return this.bySession.get(session)?.has(id) ?? false;
  }

  /** A spectator who turns out to be one of a match's players gets their own view of it. */
  resendOwnMatches(session: Session): void {
    for (const subscription of this.bySession.get(session)?.values() ?? []) {
      if (isMember(subscription.at.lobby, session.caller?.id)) subscription.sendSnapshot();
    }
  }

  onModuleDestroy(): void {
    this.stopping = true;
  }

  private async sendBacklog(session: Session, match: MatchVersion, seen: number): Promise<void> {
    if (seen > match.version) throw noSuchVersion(match, seen);
    for (let after = seen; after < match.version && session.open; after += BACKLOG_PAGE) {
      const { items } = await this.history.updates(match, session.caller?.id, { after, limit: BACKLOG_PAGE });
      for (const { version, events } of items) {
        await session.sendAndWait(frame('update', { matchId: match.id, version, events }));
      }
    }
  }

  private publish(update: Update): void {
    const { id, version } = update.match;
    const subscriptions = this.byMatch.get(id);
    if (!subscriptions) return;
    const frames = new UpdateFrames(update, this.lasting.get(id));
    this.lasting.set(id, frames.lasting);
    for (const subscription of subscriptions) {
      try {
        if (subscription.at.version === version - 1) subscription.advance(frames);
      } catch (error) {
        this.end(subscription, error);
      }
    }
  }

  /** Brings every subscriber at least up to `version`. It never rejects. */
  private async catchUp(id: string, version = Infinity): Promise<void> {
    try {
      await this.pipeline.catchUp(id, () => this.oldest(id, version));
    } catch (error) {
      if (this.stopping) return;
      if (isDatabaseAway(error)) this.retry(id);
      else for (const subscription of this.byMatch.get(id) ?? []) this.end(subscription, error);
    }
  }

  private retry(id: string): void {
    if (this.stalled.has(id)) return;
    this.stalled.add(id);
    this.clock.after(RETRY_MS, () => {
      this.stalled.delete(id);
      return this.catchUp(id);
    });
  }

  /** Where the subscriber who is furthest behind `version` stands. */
  private oldest(id: string, version: number): MatchVersion | undefined {
    let oldest: MatchVersion | undefined;
    for (const { at } of this.byMatch.get(id) ?? []) if (at.version < (oldest?.version ?? version)) oldest = at;
    return oldest;
  }

  private end({ session, at }: Subscription, error: unknown): void {
    this.unsubscribe(session, at.id);
    session.refuse(error, { match: at.id });
  }
}
