import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import pg from 'pg';
import { type Cancel, Clock } from '../clock.js';
import { LOG, type Log } from '../logging.js';
import { Settings } from '../settings.js';
import { messageOf } from '../startup-error.js';
import { Database, type Transaction } from './database.js';
import { postgresConfig } from './postgres.js';

const RETRY_MS = { first: 100, most: 2_000 };
const PING_EVERY_MS = 10_000;
const PING_TIMEOUT_MS = 5_000;

export interface Subscriber {
  onMessage(payload: string): void;
  /** Messages may have been missed: read what they would have said from the database. Retried if it fails. */
  onReconnect?(): void | Promise<void>;
}

/**
 * PostgreSQL's NOTIFY, heard by every instance, the sender included, once its transaction commits. A `pg_notify` in
 * other SQL is heard just the same, on both databases.
 */
@Injectable()
export class Notifications implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly subscribers = new Map<string, Subscriber[]>();
  private started = false;
  private stopped = false;
  private listener: pg.Client | undefined;
  private cancelRetry: Cancel | undefined;
  private stopPinging: Cancel | undefined;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** False while messages are being missed. */
  get listening(): boolean {
    return !this.settings.databaseUrl || this.listener !== undefined;
  }

  /** Call it from a constructor or `onModuleInit`, so that nothing is missed once requests arrive. */
  subscribe(channel: string, subscriber: Subscriber): void {
    if (this.started) throw new Error(`Subscribe to ${channel} before the application starts.`);
    this.subscribers.set(channel, [...(this.subscribers.get(channel) ?? []), subscriber]);
  }

  async publish(channel: string, payload: string, transaction: Transaction = this.database): Promise<void> {
    await transaction.$executeRaw`SELECT pg_notify(${channel}, ${payload})`;
  }

  async onApplicationBootstrap(): Promise<void> {
    this.started = true;
    await (this.settings.databaseUrl ? this.connect(this.settings.databaseUrl) : this.listenInProcess());
  }

  async onApplicationShutdown(): Promise<void> {
    this.stopped = true;
    this.cancelRetry?.();
    await this.disconnect();
  }

  /** The embedded database has one session, which hears its own messages on whichever connection is open. */
  private async listenInProcess(): Promise<void> {
    const client = await this.database.pool.connect();
    this.database.pool.on('connect', (next) => next.on('notification', this.deliver));
    await this.listenOn(client).finally(() => client.release());
  }

  private async listenOn(client: pg.ClientBase): Promise<void> {
    client.on('notification', this.deliver);
    for (const channel of this.subscribers.keys()) await client.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
  }

  private async connect(url: string): Promise<void> {
    const client = new pg.Client({
      ...postgresConfig(url),
      application_name: 'xwing-referee listener',
      query_timeout: PING_TIMEOUT_MS,
    });
    const lost = (error: unknown): void => {
      if (this.listener !== client) return;
      this.log.warn({ reason: messageOf(error) }, 'lost the notification listener');
      void this.disconnect();
      this.reconnect(url, RETRY_MS.first);
    };
    client.on('error', lost);
    try {
      await client.connect();
      await this.listenOn(client);
    } catch (error) {
      void client.end();
      throw error;
    }
    this.listener = client;
    // A connection that only listens would never notice that the other end has gone silent.
    this.stopPinging = this.clock.repeat(PING_EVERY_MS, () => client.query('SELECT 1'), lost);
    if (this.stopped) await this.disconnect();
  }

  private reconnect(url: string, afterMs: number): void {
    if (this.stopped) return;
    this.cancelRetry = this.clock.after(afterMs, () =>
      this.connect(url).then(
        () => this.announceReconnect(),
        () => this.reconnect(url, Math.min(afterMs * 2, RETRY_MS.most)),
      ),
    );
  }

  private async disconnect(): Promise<void> {
    const client = this.listener;
    this.listener = undefined;
    this.stopPinging?.();
    await client?.end();
  }

  private announceReconnect(): void {
    if (this.stopped) return;
    this.log.info('the notification listener is back');
    for (const subscriber of [...this.subscribers.values()].flat()) void this.catchUp(subscriber, this.listener);
  }

  /** Tries until it works, or until a later connection starts its own catch-up. */
  private async catchUp(subscriber: Subscriber, listener: pg.Client | undefined): Promise<void> {
    while (listener && this.listener === listener) {
      try {
        return await subscriber.onReconnect?.();
      } catch (err) {
        this.log.warn({ err }, 'could not catch up on missed notifications');
        await this.clock.sleep(RETRY_MS.most);
      }
    }
  }

  private readonly deliver = ({ channel, payload = '' }: pg.Notification): void => {
    for (const subscriber of this.subscribers.get(channel) ?? []) {
      try {
        subscriber.onMessage(payload);
      } catch (err) {
        this.log.error({ err, channel }, 'a notification subscriber failed');
      }
    }
  };
}
