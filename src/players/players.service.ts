import { Injectable } from '@nestjs/common';
import {
  Database,
  invalidRequest,
  isId,
  isUniqueViolation,
  notFound,
  Problem,
  quote,
  type Transaction,
} from '../platform/index.js';
import { inLatinLetters, nameKey, objectionToName, REMOVED_NAME } from './names.js';
import { PasswordQueue } from './password-queue.js';
import { hashPassword, verifyPassword } from './passwords.js';
import type { LogInRequest, SignUpRequest } from './players.dto.js';
import type { NewPlayer, NewToken, Player } from './players.responses.js';
import { TokensService } from './tokens.service.js';

@Injectable()
export class PlayersService {
  constructor(
    private readonly database: Database,
    private readonly tokens: TokensService,
    private readonly passwords: PasswordQueue,
  ) {}

  async signUp({ name, password }: SignUpRequest, address: string): Promise<NewPlayer> {
    const objection = objectionToName(name);
    if (objection) throw invalidRequest([{ field: 'name', message: objection }]);
    const imitated = nameKey(inLatinLetters(name));
    if (imitated !== nameKey(name) && (await this.database.player.findUnique({ where: { nameKey: imitated } })))
      throw new Problem(409, 'name-taken', `The name ${quote(name)} looks like one that is taken.`);
    const passwordHash =
      password === undefined ? null : await this.passwords.run('sign-up', address, () => hashPassword(password));
    try {
      return await this.database.$transaction(async (transaction) => {
        const player = await transaction.player.create({ data: { name, nameKey: nameKey(name), passwordHash } });
        const { token } = await this.tokens.issue(player.id, transaction);
        return { ...profile(player), token };
      });
    } catch (error) {
      throw isUniqueViolation(error) ? new Problem(409, 'name-taken', `The name ${quote(name)} is taken.`) : error;
    }
  }

  async logIn({ name, password }: LogInRequest, address: string): Promise<NewToken> {
    const player = await this.database.player.findUnique({ where: { nameKey: nameKey(name) } });
    const isRight = await this.passwords.run('log-in', address, () => verifyPassword(password, player?.passwordHash));
    if (!isRight || !player) {
      throw new Problem(401, 'invalid-credentials', 'No player has that name and password.');
    }
    return this.tokens.issue(player.id);
  }

  async get(id: string): Promise<Player> {
    const player = await this.database.player.findUnique({ where: { id } });
    if (!player) throw notFound('player', id);
    return profile(player);
  }

  async findByIdOrName(wanted: string): Promise<Player | undefined> {
    // An id is tried first, as a name can be made to look like another player's id.
    const byId = isId(wanted) ? await this.database.player.findUnique({ where: { id: wanted } }) : null;
    const player = byId ?? (await this.database.player.findUnique({ where: { nameKey: nameKey(wanted) } }));
    return player ? profile(player) : undefined;
  }

  /** Takes away every way in, and what the player has saved. Matches refer to the player, so the row stays. */
  async shutOut(id: string): Promise<void> {
    const everything = { deleteMany: {} };
    await this.database.player.update({
      where: { id },
      data: { passwordHash: null, collection: null, squads: everything, idempotencyKeys: everything },
    });
    await this.tokens.revokeAll(id);
  }

  /** The name's key stays, so that nobody can sign up with it again. */
  async forgetName(id: string): Promise<void> {
    await this.database.player.update({ where: { id }, data: { name: REMOVED_NAME } });
  }
}

function profile({ id, name, createdAt }: { id: string; name: string; createdAt: Date }): Player {
  return { id, name, createdAt: createdAt.toISOString() };
}

/** Makes transactions that count what a player holds take turns, so that two cannot both take the last place. */
export async function lockPlayer(id: string, transaction: Transaction): Promise<void> {
  await transaction.$executeRaw`SELECT FROM players WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}
