import { Injectable } from '@nestjs/common';
import type { Prisma } from '../generated/prisma/client.js';
import {
  Clock,
  Database,
  type Identity,
  invalidRequest,
  Problem,
  type Quota,
  RateLimits,
  type Transaction,
} from '../platform/index.js';
import { nameKey } from './names.js';
import { PasswordQueue } from './password-queue.js';
import { hashPassword, verifyPassword } from './passwords.js';
import type { LogInRequest, PasswordRequest } from './players.dto.js';
import { type NewToken, SCOPES } from './players.responses.js';
import { lockPlayer } from './players.service.js';
import { assertScope, insufficientScope } from './scopes.js';
import { type Grant, TokensService } from './tokens.service.js';

const badCredentials = (): Problem => new Problem(401, 'invalid-credentials', 'No player has that name and password.');
const revoked = (): Problem => new Problem(401, 'invalid-token', 'The token has been revoked.');
const wrongPassword = (): Problem =>
  new Problem(403, 'wrong-password', 'currentPassword must be the password that you have now.');

/** The ways into an account. None lets a token get at more than it has. */
@Injectable()
export class CredentialsService {
  private readonly quota: Quota;

  constructor(
    private readonly database: Database,
    private readonly tokens: TokensService,
    private readonly passwords: PasswordQueue,
    private readonly clock: Clock,
    limits: RateLimits,
  ) {
    this.quota = limits.quota('too-many-tokens', 1_000, 'tokens for one player. Revoke one');
  }

  async newToken(request: LogInRequest, caller: Identity | undefined, address: string): Promise<NewToken> {
    const { name, password } = request;
    if (caller && name === undefined && password === undefined) return this.madeBy(caller, request);
    if (name === undefined || password === undefined) {
      const missing = (['name', 'password'] as const).filter((field) => request[field] === undefined);
      throw invalidRequest(missing.map((field) => ({ field, message: `${field} is required` })));
    }
    const player = await this.database.player.findUnique({ where: { nameKey: nameKey(name) } });
    const isRight = await this.passwords.run('log-in', address, () => verifyPassword(password, player?.passwordHash));
    if (!isRight || !player) throw badCredentials();
    return this.database.$transaction(async (transaction) => {
      await assertStill(transaction, player.id, { passwordHash: player.passwordHash }, badCredentials);
      return this.tokens.issue(player.id, transaction, this.grant(request));
    });
  }

  async setPassword(caller: Identity, request: PasswordRequest, address: string): Promise<void> {
    const { id, tokenId, scopes, expiresAt } = caller;
    const { passwordHash: old } = await this.database.player.findUniqueOrThrow({ where: { id } });
    if (old === null) {
      if (scopes !== null || expiresAt !== null)
        throw insufficientScope(
          'A password opens everything, so the first takes a token with every scope and no expiry.',
        );
    } else if (
      !(await this.passwords.run('log-in', address, () => verifyPassword(request.currentPassword ?? '', old)))
    ) {
      throw wrongPassword();
    }
    const passwordHash = await this.passwords.run('sign-up', address, () => hashPassword(request.password));
    const change = async (transaction: Transaction): Promise<void> => {
      await assertStill(transaction, id, { tokens: { some: { id: tokenId } } }, revoked);
      const { count } = await transaction.player.updateMany({
        where: { id, passwordHash: old },
        data: { passwordHash },
      });
      if (count === 0) throw wrongPassword();
    };
    await (request.revokeOtherTokens ? this.tokens.revokeAll(id, change, tokenId) : this.database.$transaction(change));
  }

  private async madeBy(maker: Identity, request: LogInRequest): Promise<NewToken> {
    assertScope(maker, ['account']);
    for (const scope of request.scopes ?? []) assertScope(maker, [scope]);
    const playerId = maker.id;
    return this.database.$transaction(async (transaction) => {
      await assertStill(transaction, playerId, { tokens: { some: { id: maker.tokenId } } }, revoked);
      await transaction.token.deleteMany({ where: { playerId, expiresAt: { lte: this.clock.timestamp() } } });
      this.quota.assertRoom(await transaction.token.count({ where: { playerId } }));
      return this.tokens.issue(playerId, transaction, this.grant(request, maker));
    });
  }

  private grant({ label, scopes, expiresIn = Infinity }: LogInRequest, maker?: Identity): Grant {
    const wanted: readonly string[] = scopes ?? maker?.scopes ?? SCOPES;
    const granted = SCOPES.filter((scope) => wanted.includes(scope));
    const end = Math.min(this.clock.now() + expiresIn * 1000, maker?.expiresAt ?? Infinity);
    return {
      label: label ?? null,
      scopes: granted.length === SCOPES.length ? null : granted.join(' '),
      expiresAt: end === Infinity ? null : new Date(end),
    };
  }
}

/** Locks the player and checks their credentials again, so that no token slips past a revocation of them all. */
async function assertStill(
  transaction: Transaction,
  id: string,
  where: Prisma.PlayerWhereInput,
  refusal: () => Problem,
): Promise<void> {
  await lockPlayer(id, transaction);
  if ((await transaction.player.count({ where: { ...where, id } })) === 0) throw refusal();
}
