import { Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import {
  type FormatId,
  FORMATS,
  printSquad,
  SQUAD_LIMITS,
  type SquadVerdict,
  unpackContainer,
  validateSquad,
  type Violation,
  type XwsSquad,
} from '../engine/index.js';
import type { Squad as SquadRow } from '../generated/prisma/client.js';
import {
  Database,
  Idempotency,
  inSlices,
  isId,
  type KeyedRequest,
  matchesEtag,
  newestFirst,
  notFound,
  type Page,
  pageOfSize,
  Problem,
  type Quota,
  RateLimits,
  type Transaction,
  turnFor,
} from '../platform/index.js';
import { lockPlayer } from '../players/players.service.js';
import { illegalSquad, readingXws, rulesFor } from './judging.js';
import type { SaveQuery, SquadListQuery } from './squads.dto.js';
import type { SavedSquad, SharedSquad, Squad } from './squads.responses.js';

/** Prisma holds the thread while it compiles a statement, for a tenth of a second if that has 200 rows. */
const SQUADS_IN_A_STATEMENT = 25;

type Contents = Omit<SquadRow, 'id' | 'playerId' | 'revision' | 'shareCode' | 'createdAt' | 'updatedAt'>;

interface Judged {
  verdict: SquadVerdict;
  contents: Contents;
}

export const etagOf = ({ revision }: { revision: number }): string => `"${revision}"`;

/** A player's saved squads. Another player's squad is a 404, like one that does not exist. */
@Injectable()
export class SquadsService {
  private readonly quota: Quota;
  private readonly bytesQuota: Quota;

  constructor(
    private readonly database: Database,
    private readonly idempotency: Idempotency,
    limits: RateLimits,
  ) {
    this.quota = limits.quota('too-many-squads', 5_000, 'saved squads for one player. Delete one');
    this.bytesQuota = limits.quota('too-many-squads', 30_000_000, 'bytes of saved squads for one player. Delete some');
  }

  async create(playerId: string, document: unknown, query: SaveQuery, key?: KeyedRequest): Promise<SavedSquad> {
    const verdict = admit(document, query);
    const contents = contentsOf(verdict, query);
    return this.idempotency.once(key, async (transaction) => {
      await this.assertRoom(playerId, 1, transaction);
      return {
        ...view(await transaction.squad.create({ data: { playerId, ...contents } })),
        warnings: verdict.warnings,
      };
    });
  }

  /** Saves every squad of a container, or none. */
  async import(playerId: string, document: unknown, query: SaveQuery, key?: KeyedRequest): Promise<SavedSquad[]> {
    const judged = await inSlices(judgeContainer(document, query));
    refuseIllegal(
      judged.map(({ verdict }) => verdict),
      query,
    );
    return this.idempotency.once(key, async (transaction) => {
      await this.assertRoom(playerId, judged.length, transaction);
      const rows: SquadRow[] = [];
      for (let first = 0; first < judged.length; first += SQUADS_IN_A_STATEMENT) {
        const data = judged
          .slice(first, first + SQUADS_IN_A_STATEMENT)
          .map(({ contents }) => ({ playerId, ...contents }));
        rows.push(...(await transaction.squad.createManyAndReturn({ data })));
      }
      return rows.map((row, index) => ({ ...view(row), warnings: judged[index]?.verdict.warnings ?? [] }));
    });
  }

  async list(playerId: string, query: SquadListQuery): Promise<Page<Squad>> {
    const { faction, format, valid, pilot, q } = query;
    const found = await this.database.squad.findMany({
      select: { id: true, createdAt: true },
      ...newestFirst(query, {
        playerId,
        faction,
        format,
        valid,
        ...(pilot && { pilots: { has: pilot.toLowerCase() } }),
        // Prisma hands `contains` to LIKE as it is.
        ...(q && { nameKey: { contains: nameKey(q).replace(/[\\%_]/g, '\\$&') } }),
      }),
    });
    const sized = await this.database.withSizes(found, 'squads', ['xws', 'violations']);
    return pageOfSize(sized, query, (ids) => this.database.squad.findMany({ where: { id: { in: ids } } }), view);
  }

  async get(playerId: string, id: string): Promise<Squad> {
    const row = await find(this.database, playerId, id);
    await turnFor(row.xws.length);
    return view(row);
  }

  /** For a match to copy. It may be a draft, so the match judges it by its own mission's rules. */
  async xwsOf(playerId: string, id: string): Promise<XwsSquad> {
    return (await this.get(playerId, id)).xws;
  }

  async print(playerId: string, id: string): Promise<string> {
    const { xws, format, pointLimit } = await this.get(playerId, id);
    return printSquad(xws, { ...FORMATS[format], points: pointLimit });
  }

  async replace(
    playerId: string,
    id: string,
    document: unknown,
    query: SaveQuery,
    ifMatch?: string,
  ): Promise<SavedSquad> {
    const where = await this.expecting(playerId, id, ifMatch);
    const verdict = admit(document, query);
    const data = { ...contentsOf(verdict, query), revision: { increment: 1 } };
    const [row] = await this.database.$transaction(async (transaction) => {
      const rows = await transaction.squad.updateManyAndReturn({ where, data });
      await this.assertRoom(playerId, 0, transaction);
      return rows;
    });
    if (!row) throw stale(await find(this.database, playerId, id));
    return { ...view(row), warnings: verdict.warnings };
  }

  async delete(playerId: string, id: string, ifMatch?: string): Promise<void> {
    const { count } = await this.database.squad.deleteMany({ where: await this.expecting(playerId, id, ifMatch) });
    if (count === 0) throw stale(await find(this.database, playerId, id));
  }

  /** Sharing is no edit, so it leaves the squad's revision and time alone. */
  async share(playerId: string, id: string): Promise<Squad> {
    const code = randomBytes(16).toString('base64url');
    await this.database.$executeRaw`
      UPDATE squads SET share_code = COALESCE(share_code, ${code}) WHERE id = ${id}::uuid AND player_id = ${playerId}::uuid`;
    return this.get(playerId, id);
  }

  async unshare(playerId: string, id: string): Promise<void> {
    const changed = await this.database.$executeRaw`
      UPDATE squads SET share_code = NULL WHERE id = ${id}::uuid AND player_id = ${playerId}::uuid`;
    if (changed === 0) throw notFound('squad', id);
  }

  async shared(shareCode: string): Promise<SharedSquad> {
    const row = /^[\w-]{22}$/.test(shareCode) ? await this.database.squad.findUnique({ where: { shareCode } }) : null;
    if (!row) throw notFound('shared squad', shareCode);
    await turnFor(row.xws.length);
    const { format, pointLimit, valid, points, violations, xws, updatedAt } = view(row);
    return { format, pointLimit, valid, points, violations, xws, updatedAt };
  }

  /** The condition for a write, which holds only while the squad is still at the revision that If-Match names. */
  private async expecting(playerId: string, id: string, ifMatch?: string): Promise<{ id: string; revision?: number }> {
    const row = await find(this.database, playerId, id);
    if (ifMatch === undefined || ifMatch.trim() === '*') return { id };
    if (!matchesEtag(ifMatch, etagOf(row))) throw stale(row);
    return { id, revision: row.revision };
  }

  private async assertRoom(playerId: string, more: number, transaction: Transaction): Promise<void> {
    await lockPlayer(playerId, transaction);
    const [held] = await transaction.$queryRaw<{ count: number; bytes: number | null }[]>`
      SELECT count(*)::int, sum(octet_length(xws) + octet_length(violations))::float AS bytes
      FROM squads WHERE player_id = ${playerId}::uuid`;
    this.quota.assertRoom(held?.count ?? 0, more);
    this.bytesQuota.assertRoom(held?.bytes ?? 0);
  }
}

/** `at` is the squad's place in the body, and goes before every path. */
function judge(document: unknown, query: SaveQuery, at = ''): SquadVerdict {
  const verdict = readingXws(() => validateSquad(document, rulesFor(query)), at);
  for (const finding of [...verdict.violations, ...verdict.warnings]) finding.path = at + finding.path;
  return verdict;
}

function* judgeContainer(document: unknown, query: SaveQuery): Generator<void, Judged[]> {
  const judged: Judged[] = [];
  let cards = 0;
  for (const { squad, path } of readingXws(() => unpackContainer(document))) {
    const verdict = judge(squad, query, path);
    for (const { upgrades = {} } of verdict.xws.pilots) cards += 1 + Object.values(upgrades).flat().length;
    if (cards > SQUAD_LIMITS.cardsPerContainer) {
      const detail = `The container holds more than ${SQUAD_LIMITS.cardsPerContainer} cards. Import it in parts.`;
      throw new Problem(400, 'over-limit', detail, { path });
    }
    judged.push({ verdict, contents: contentsOf(verdict, query) });
    yield;
  }
  return judged;
}

function refuseIllegal(verdicts: SquadVerdict[], { draft }: SaveQuery): void {
  const violations = verdicts.flatMap((verdict) => verdict.violations);
  if (violations.length > 0 && !draft) throw illegalSquad(violations);
}

function admit(document: unknown, query: SaveQuery): SquadVerdict {
  const verdict = judge(document, query);
  refuseIllegal([verdict], query);
  return verdict;
}

function contentsOf({ valid, points, xws }: SquadVerdict, query: SaveQuery): Contents {
  const rules = rulesFor(query);
  return {
    format: query.format,
    pointLimit: rules.points,
    valid,
    points,
    // Judged again for paths into the document that is kept, not the one that was sent.
    violations: JSON.stringify(valid ? [] : validateSquad(xws, rules).violations),
    xws: JSON.stringify(xws),
    faction: xws.faction,
    nameKey: nameKey(xws.name ?? ''),
    pilots: [...new Set(xws.pilots.map(({ name }) => name))],
  };
}

async function find(database: Transaction, playerId: string, id: string): Promise<SquadRow> {
  const row = isId(id) ? await database.squad.findFirst({ where: { id, playerId } }) : null;
  if (!row) throw notFound('squad', id);
  return row;
}

function stale(current: SquadRow): Problem {
  return new Problem(412, 'stale-squad', `If-Match does not name the squad's current ETag, ${etagOf(current)}.`);
}

function view(row: SquadRow): Squad {
  const { id, revision, pointLimit, valid, points } = row;
  return {
    id,
    revision,
    format: row.format as FormatId,
    pointLimit,
    valid,
    points,
    violations: JSON.parse(row.violations) as Violation[],
    xws: JSON.parse(row.xws) as XwsSquad,
    ...(row.shareCode !== null && { shareCode: row.shareCode }),
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

/** Folded here because the database's own case folding depends on its locale. */
const nameKey = (name: string): string => name.normalize('NFKC').toLowerCase().toUpperCase();
