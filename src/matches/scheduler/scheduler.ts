import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Command } from '../../engine/index.js';
import { type Cancel, Clock, Database, isDatabaseAway, LOG, type Log, Metrics } from '../../platform/index.js';
import { isOverdue, timeOut } from '../model/changes.js';
import { expiredClock, secondsAfter } from '../model/clocks.js';
import type { MatchVersion } from '../model/match-version.js';
import { isOvertaken, isTemporary } from '../model/refusal.js';
import { Pipeline } from '../pipeline.js';
import { LEASE_SECONDS } from '../storage/commit.js';
import { MatchStore } from '../storage/match-store.js';
import { BotPlayer } from './bot-player.js';
import { OrdersPlayer } from './orders-player.js';

const LOOK_EVERY_MS = 250;
const CLAIMED_AT_ONCE = 100;
/** Far longer than a lease, because a fault in the referee repeats until the server is updated. */
const SECONDS_AFTER_FAULT = 600;

/** Takes a lease on matches that are due, the longest overdue first. */
const CLAIM = `
UPDATE matches SET due_at = $2 WHERE id = ANY (ARRAY(
  SELECT id FROM matches WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED))
RETURNING id, orders IS NOT NULL AS "hasOrders"`;

/**
 * Makes the changes that no player asks for: bots' turns, standing orders, timeouts and expiry. The instance whose commit leaves a bot
 * to move starts on it at once. All else is found through `due_at`, so nothing is lost with an instance.
 */
@Injectable()
export class Scheduler implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly working = new Map<string, Promise<void>>();
  /** Matches that may have changed since they were last read. */
  private readonly woken = new Set<string>();
  /** Those in hand that may have standing orders. The others cost no query for them. */
  private readonly withOrders = new Set<string>();
  private stopLooking: Cancel | undefined;
  private stopping = false;

  constructor(
    private readonly store: MatchStore,
    private readonly pipeline: Pipeline,
    private readonly bot: BotPlayer,
    private readonly orders: OrdersPlayer,
    private readonly database: Database,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
    metrics: Metrics,
  ) {
    metrics.gauge('scheduled_matches', "Matches with a bot's turn or a deadline in hand.", () => this.working.size);
    pipeline.onUpdate(({ match }, origin, hasOrders) => {
      if (origin === 'committed' && (hasOrders || match.awaitedBot !== undefined)) this.wake(match.id, hasOrders);
    });
  }

  onApplicationBootstrap(): void {
    this.stopLooking = this.clock.repeat(
      LOOK_EVERY_MS,
      () => this.claimDue(),
      (err) => {
        if (!isDatabaseAway(err)) this.log.error({ err }, 'could not look for matches that are due');
      },
    );
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    this.stopLooking?.();
    await Promise.all(this.working.values());
  }

  wake(id: string, hasOrders: boolean): void {
    if (this.stopping) return;
    if (hasOrders) this.withOrders.add(id);
    this.woken.add(id);
    if (!this.working.has(id)) this.working.set(id, this.work(id));
  }

  private async claimDue(): Promise<void> {
    const now = this.clock.timestamp();
    const values = [now, secondsAfter(now, LEASE_SECONDS), CLAIMED_AT_ONCE];
    const due = await this.database.prepared<{ id: string; hasOrders: boolean }>('claim-due', CLAIM, values);
    for (const { id, hasOrders } of due) this.wake(id, hasOrders);
  }

  private async work(id: string): Promise<void> {
    let match: MatchVersion | undefined;
    try {
      while (this.woken.delete(id) && !this.stopping) {
        match = await this.store.current(id);
        match = await this.pipeline.resumed(match);
        if (await this.act(match)) this.woken.add(id);
      }
    } catch (error) {
      await this.giveUp(id, match?.version, error);
    } finally {
      this.woken.delete(id);
      this.withOrders.delete(id);
      this.working.delete(id);
    }
  }

  /** Makes one change if one is due, and says whether to look again. */
  private async act(match: MatchVersion): Promise<boolean> {
    try {
      // Orders go first, so that an outage does not run out the clock of a player who had answered ahead.
      if (this.withOrders.has(match.id) && (await this.orders.move(match))) return true;
      if (isOverdue(match, this.clock.timestamp())) await this.timeOut(match);
      else if (match.awaitedBot !== undefined) await this.bot.move(match, match.awaitedBot);
      else return false;
    } catch (error) {
      if (!isOvertaken(error)) throw error;
    }
    return true;
  }

  private async timeOut(match: MatchVersion): Promise<void> {
    const intent = { type: 'time-out', playerId: null, request: {} } as const;
    const send = (answer?: Command): Promise<unknown> =>
      this.pipeline.change(match.id, intent, (current, now) => timeOut(current, now, answer));
    const late = match.lobby.clock?.onTimeout === 'bot-once' && expiredClock(match.record, this.clock.timestamp());
    await (late ? this.bot.answer(match, late.seat, send) : send());
  }

  /** The match stays due, and is tried again when its lease ends or, after a fault of ours, much later. */
  private async giveUp(matchId: string, version: number | undefined, err: unknown): Promise<void> {
    if (isDatabaseAway(err) || isTemporary(err)) return;
    this.log.error({ err, matchId }, 'could not move a match on');
    const dueAt = secondsAfter(this.clock.timestamp(), SECONDS_AFTER_FAULT);
    // A change that has been made since has set its own time.
    const where = { id: matchId, version, dueAt: { not: null } };
    await this.database.match.updateMany({ where, data: { dueAt } }).catch(() => undefined);
  }
}
