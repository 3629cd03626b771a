import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { IncomingMessage } from 'node:http';
import {
  bearerToken,
  type Cancel,
  clientAddress,
  Clock,
  LOG,
  type Log,
  Metrics,
  Problem,
  type Quota,
  RateLimits,
  Settings,
} from '../../platform/index.js';
import type { Scope } from '../../players/players.responses.js';
import { assertScope } from '../../players/scopes.js';
import { TokensService } from '../../players/tokens.service.js';
import { Feed } from './feed.js';
import { Groups } from './groups.js';
import { frame } from './server-frames.js';
import { CLOSE, type Session } from './session.js';

const HEARTBEAT_MS = 30_000;
/** A timer cannot be set much further ahead than three weeks. */
const LONGEST_TIMER_MS = 24 * 3_600_000;

/** A socket is told of its player's matches unasked, so its token needs one of these. */
export const WATCHING: readonly Scope[] = ['read', 'play'];

interface Entry {
  stopWatchingToken?: Cancel;
  stopWatchingExpiry?: Cancel;
}

/** The sessions that are open on this instance: who may have one, whose each is, and whether it is still alive. */
@Injectable()
export class Sessions implements OnModuleInit, OnModuleDestroy {
  /** Those that are authenticated, by player id. */
  readonly byPlayer = new Groups<Session>();
  private readonly byAddress = new Groups<Session>();
  private readonly all = new Map<Session, Entry>();
  private readonly perAddress: Quota;
  private readonly perPlayer: Quota;
  private stopHeartbeat: Cancel | undefined;

  constructor(
    private readonly feed: Feed,
    private readonly tokens: TokensService,
    private readonly settings: Settings,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
    limits: RateLimits,
    metrics: Metrics,
  ) {
    this.perAddress = limits.quota('too-many-sockets', 1_000, 'sockets from one address. Close one');
    this.perPlayer = limits.quota('too-many-sockets', 50, 'sockets for one player. Close one');
    metrics.gauge('sockets', 'Open WebSockets.', () => this.all.size);
  }

  onModuleInit(): void {
    this.stopHeartbeat = this.clock.repeat(
      HEARTBEAT_MS,
      () => this.all.forEach((_, session) => session.heartbeat()),
      (err) => this.log.error({ err }, 'could not ping the sockets'),
    );
  }

  onModuleDestroy(): void {
    this.stopHeartbeat?.();
  }

  add(session: Session, handshake: IncomingMessage): void {
    session.address = clientAddress(handshake, this.settings);
    this.all.set(session, {});
    if (this.allowsOrigin(handshake)) void session.inTurn(() => this.admit(session, handshake));
    else session.close(CLOSE.badOrigin, 'origin-not-allowed');
  }

  remove(session: Session): void {
    const entry = this.all.get(session);
    if (!entry) return;
    this.all.delete(session);
    this.byAddress.leave(session.address, session);
    if (session.caller) this.byPlayer.leave(session.caller.id, session);
    entry.stopWatchingToken?.();
    entry.stopWatchingExpiry?.();
    this.feed.unsubscribeAll(session);
  }

  async authenticate(session: Session, token: string): Promise<void> {
    const caller = await this.tokens.authenticate(token);
    assertScope(caller, WATCHING);
    const earlier = session.caller;
    if (earlier && earlier.id !== caller.id) {
      throw new Problem(409, 'already-authenticated', "This socket is another player's. Open a new one.");
    }
    if (!earlier) this.perPlayer.assertRoom(this.byPlayer.get(caller.id)?.size ?? 0);
    session.caller = caller;
    const entry = this.all.get(session);
    if (!entry) return;
    entry.stopWatchingToken?.();
    entry.stopWatchingToken = this.tokens.watch(caller.tokenId, () => session.close(CLOSE.badToken, 'token-revoked'));
    this.closeAtExpiry(session, entry, caller.expiresAt);
    this.byPlayer.join(caller.id, session);
    session.send(frame('authenticated', { player: { id: caller.id, name: caller.name } }));
    if (!earlier) this.feed.resendOwnMatches(session);
  }

  private closeAtExpiry(session: Session, entry: Entry, expiresAt: number | null): void {
    entry.stopWatchingExpiry?.();
    if (expiresAt === null) return;
    const left = expiresAt - this.clock.now();
    if (left <= 0) session.close(CLOSE.badToken, 'token-expired');
    else
      entry.stopWatchingExpiry = this.clock.after(Math.min(left, LONGEST_TIMER_MS), () =>
        this.closeAtExpiry(session, entry, expiresAt),
      );
  }

  /** A bad token in the handshake closes the socket, or a client that meant to play would be left as a spectator. */
  private async admit(session: Session, { headers }: IncomingMessage): Promise<void> {
    try {
      this.perAddress.assertRoom(this.byAddress.get(session.address)?.size ?? 0);
      this.byAddress.join(session.address, session);
      const token = bearerToken(headers.authorization);
      if (token !== undefined) await this.authenticate(session, token);
    } catch (error) {
      session.refuse(error);
      if (!(error instanceof Problem)) session.close(CLOSE.tryLater, 'try-again');
      else session.close(error.code === 'too-many-sockets' ? CLOSE.tooMany : CLOSE.badToken, error.code);
    }
  }

  /** Browsers apply no CORS to sockets, so the server does. */
  private allowsOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
    const allowed = this.settings.corsOrigins;
    return allowed === '*' || origin === undefined || allowed.includes(origin) || origin.split('://')[1] === host;
  }
}
