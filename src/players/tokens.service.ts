import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { createHash, randomBytes } from 'node:crypto';
import type { Prisma, Token } from '../generated/prisma/client.js';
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
import { type NewToken, type PlayerToken, SCOPES, type TokenTerms } from './players.responses.js';

const REVOKED_CHANNEL = 'token_revoked';
/** Lets people and secret scanners tell what a leaked token opens. */
const PREFIX = 'xwr_';

/** A token's terms, as they are stored. */
export type Grant = Pick<Token, 'label' | 'scopes' | 'expiresAt'>;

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
    private readonly clock: Clock,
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

  async issue(playerId: string, transaction: Transaction, grant?: Grant): Promise<NewToken> {
    const token = PREFIX + randomBytes(32).toString('base64url');
    const row = await transaction.token.create({ data: { playerId, hash: hashOf(token), ...grant } });
    return { id: row.id, token, playerId, ...termsOf(row) };
  }

  /** Whose token this is. Throws a 401 problem when it is nobody's, or has expired. */
  async authenticate(token: string): Promise<Identity> {
    const hash = hashOf(token);
    const cached = this.notifications.listening ? this.known.get(hash) : undefined;
    if (cached) return this.unexpired(cached);

    const revocations = this.revocations;
    const row = await this.database.token.findUnique({
      where: { hash },
      select: { id: true, scopes: true, expiresAt: true, player: { select: { id: true, name: true } } },
    });
    if (!row?.player) throw new Problem(401, 'invalid-token', 'The token is unknown, or has been revoked.');
    if (revocations !== this.revocations) return this.authenticate(token);
    const identity = {
      ...row.player,
      tokenId: row.id,
      scopes: row.scopes?.split(' ') ?? null,
      expiresAt: row.expiresAt?.getTime() ?? null,
    };
    this.known.set(hash, identity);
    return this.unexpired(identity);
  }

  unexpired(identity: Identity): Identity {
    if (identity.expiresAt === null || identity.expiresAt > this.clock.now()) return identity;
    throw new Problem(401, 'token-expired', `The token expired at ${new Date(identity.expiresAt).toISOString()}.`);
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
    return newestFirstPage(rows, query, ({ id, createdAt, ...grant }) => ({
      id,
      createdAt: createdAt.toISOString(),
      current: id === caller.tokenId,
      ...termsOf(grant),
    }));
  }

  async revoke(caller: Identity, id: string): Promise<void> {
    if ((await this.revokeWhere({ id, playerId: caller.id })) === 0) throw notFound('token', id);
  }

  /** Makes a change to the player and revokes their tokens, but for one that is `kept`, in one commit. */
  async revokeAll(
    playerId: string,
    change: (transaction: Transaction) => Promise<unknown>,
    kept?: string,
  ): Promise<void> {
    await this.revokeWhere({ playerId, id: { not: kept } }, change);
  }

  private async revokeWhere(
    where: Prisma.TokenWhereInput,
    first?: (transaction: Transaction) => Promise<unknown>,
  ): Promise<number> {
    const revoked = await this.database.$transaction(async (transaction) => {
      await first?.(transaction);
      const tokens = await transaction.token.findMany({ where, select: { id: true, hash: true } });
      await transaction.token.deleteMany({ where });
      const notices = tokens.map(({ id, hash }) => `${id} ${hash}`);
      await transaction.$executeRaw`SELECT pg_notify(${REVOKED_CHANNEL}, notice) FROM unnest(${notices}::text[]) AS notice`;
      return tokens;
    });
    // The caller's next request may get here before the notification does.
    for (const { id, hash } of revoked) this.forget(id, hash);
    return revoked.length;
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

function termsOf({ label, scopes, expiresAt }: Grant): TokenTerms {
  return {
    label,
    scopes: SCOPES.filter((scope) => scopes?.split(' ').includes(scope) ?? true),
    expiresAt: expiresAt?.toISOString() ?? null,
  };
}

/** A token is 256 random bits, so a fast hash is enough. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
