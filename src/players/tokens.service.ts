import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { createHash, randomBytes } from 'node:crypto';
import {
  Clock,
  Database,
  newestFirst,
  newestFirstPage,
  notFound,
  Notifications,
  Problem,
  type Identity,
  type Page,
  type PageQuery,
  type Transaction,
} from '../platform/index.js';
import type { NewToken, PlayerToken } from './players.responses.js';

const REVOKED_CHANNEL = 'token_revoked';
/** Lets people and secret scanners tell what a leaked token opens. */
const PREFIX = 'xwr_';

@Injectable()
export class TokensService {
  /** By the token's hash. The age limit covers a token deleted from the database by hand. */
  private readonly known: LRUCache<string, Identity>;
  /** By the token's id. */
  private readonly watchers = new Map<string, Set<() => void>>();
  /** Rises whenever a look-up in flight may have read a token that is now gone. */
  private revocations = 0;

  constructor(
    private readonly database: Database,
    private readonly notifications: Notifications,
    clock: Clock,
  ) {
    this.known = new LRUCache({
      max: 20_000,
      ttl: 5 * 60_000,
      ttlResolution: 0,
      perf: { now: () => clock.monotonic() },
    });
    notifications.subscribe(REVOKED_CHANNEL, {
      onMessage: (payload) => {
        const [id = '', hash = ''] = payload.split(' ');
        this.forget(id, hash);
      },
      onReconnect: () => this.catchUp(),
    });
  }

  async issue(playerId: string, transaction: Transaction = this.database): Promise<NewToken> {
    const token = PREFIX + randomBytes(32).toString('base64url');
    const { id } = await transaction.token.create({ data: { playerId, hash: hashOf(token) } });
    return { id, token, playerId };
  }

  /** Whose token this is. Throws a 401 problem when it is nobody's. */
  async authenticate(token: string): Promise<Identity> {
    const hash = hashOf(token);
    const cached = this.notifications.listening ? this.known.get(hash) : undefined;
    if (cached) return cached;

    const revocations = this.revocations;
    const row = await this.database.token.findUnique({
      where: { hash },
      select: { id: true, player: { select: { id: true, name: true } } },
    });
    if (!row?.player) throw new Problem(401, 'invalid-token', 'The token is unknown, or has been revoked.');
    if (revocations !== this.revocations) return this.authenticate(token);
    const identity = { ...row.player, tokenId: row.id };
    this.known.set(hash, identity);
    return identity;
  }

  /**
   * Calls back once if the token is revoked, on whichever instance. Call it straight after `authenticate`, with no
   * `await` between. Returns how to stop watching.
   */
  watch(tokenId: string, onRevoked: () => void): () => void {
    const watchers = this.watchers.get(tokenId) ?? new Set();
    this.watchers.set(tokenId, watchers.add(onRevoked));
    return () => {
      if (watchers.delete(onRevoked) && watchers.size === 0) this.watchers.delete(tokenId);
    };
  }

  async list(caller: Identity, query: PageQuery): Promise<Page<PlayerToken>> {
    const rows = await this.database.token.findMany(newestFirst(query, { playerId: caller.id }));
    return newestFirstPage(rows, query, ({ id, createdAt }) => ({
      id,
      createdAt: createdAt.toISOString(),
      current: id === caller.tokenId,
    }));
  }

  async revoke(caller: Pick<Identity, 'id'>, id: string): Promise<void> {
    const hash = await this.database.$transaction(async (transaction) => {
      const token = await transaction.token.findFirst({ where: { id, playerId: caller.id } });
      if (!token) throw notFound('token', id);
      await transaction.token.deleteMany({ where: { id } });
      await this.notifications.publish(REVOKED_CHANNEL, `${id} ${token.hash}`, transaction);
      return token.hash;
    });
    // The caller's next request may get here before the notification does.
    this.forget(id, hash);
  }

  async revokeAll(playerId: string): Promise<void> {
    for (const { id } of await this.database.token.findMany({ where: { playerId } }))
      await this.revoke({ id: playerId }, id);
  }

  private forget(id: string, hash: string): void {
    this.revocations++;
    this.known.delete(hash);
    this.tellWatchers(id);
  }

  private async catchUp(): Promise<void> {
    this.revocations++;
    this.known.clear();
    const watched = [...this.watchers.keys()];
    const rows = await this.database.token.findMany({ where: { id: { in: watched } }, select: { id: true } });
    const alive = new Set(rows.map(({ id }) => id));
    for (const id of watched) if (!alive.has(id)) this.tellWatchers(id);
  }

  private tellWatchers(tokenId: string): void {
    const watchers = this.watchers.get(tokenId) ?? [];
    this.watchers.delete(tokenId);
    for (const onRevoked of watchers) onRevoked();
  }
}

/** A token is 256 random bits, so a fast hash is enough. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
