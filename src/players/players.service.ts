import { Injectable } from '@nestjs/common';
import {
  Database,
  decodeCursor,
  invalidRequest,
  isId,
  isUniqueViolation,
  notFound,
  type Page,
  pageOf,
  Problem,
  quote,
  type Transaction,
} from '../platform/index.js';
import { inLatinLetters, nameKey, objectionToName, REMOVED_NAME } from './names.js';
import { PasswordQueue } from './password-queue.js';
import { hashPassword } from './passwords.js';
import type { PlayerSearch, SignUpRequest } from './players.dto.js';
import type { NewPlayer, Player } from './players.responses.js';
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

  async get(id: string): Promise<Player> {
    const player = await this.database.player.findUnique({ where: { id } });
    if (!player) throw notFound('player', id);
    return profile(player);
  }

  /** False also for a player who has been removed. */
  async exists(id: string): Promise<boolean> {
    return (await this.database.player.count({ where: { id, name: { not: REMOVED_NAME } } })) > 0;
  }

  async search({ q, cursor, limit }: PlayerSearch): Promise<Page<Player>> {
    const start = nameKey(q);
    if (start === '') throw invalidRequest([{ field: 'q', message: 'q must not be blank' }]);
    const last = cursor === undefined ? undefined : decodeCursor(cursor, isNameKey);
    const rows = await this.database.player.findMany({
      // Prisma hands the text to LIKE as it is.
      where: { nameKey: { startsWith: start.replace(/[\\%_]/g, '\\$&'), gt: last }, name: { not: REMOVED_NAME } },
      select: { id: true, name: true, nameKey: true, createdAt: true },
      orderBy: { nameKey: 'asc' },
      take: limit + 1,
    });
    return pageOf(rows, limit, (row) => row.nameKey, profile);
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
    await this.tokens.revokeAll(id, (transaction) =>
      transaction.player.update({
        where: { id },
        data: {
          passwordHash: null,
          collection: null,
          squads: everything,
          scenarios: { set: [] },
          idempotencyKeys: everything,
        },
      }),
    );
  }

  /** A name that is `barred` keeps its key, so that nobody can sign up with it again. */
  async forgetName(id: string, name: 'barred' | 'freed'): Promise<void> {
    // No name has a key in capitals.
    const key = name === 'freed' ? `REMOVED ${id}` : undefined;
    await this.database.player.update({ where: { id }, data: { name: REMOVED_NAME, nameKey: key } });
  }
}

const isNameKey = (value: unknown): value is string => typeof value === 'string' && !/[\0\p{Cs}]/u.test(value);

function profile({ id, name, createdAt }: { id: string; name: string; createdAt: Date }): Player {
  return { id, name, createdAt: createdAt.toISOString() };
}

/** Makes transactions that count what a player holds take turns, so that two cannot both take the last place. */
export async function lockPlayer(id: string, transaction: Transaction): Promise<void> {
  await transaction.$executeRaw`SELECT FROM players WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}
