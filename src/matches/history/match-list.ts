import { Injectable } from '@nestjs/common';
import type { Match as MatchRow, Prisma } from '../../generated/prisma/client.js';
import { playerIn } from '../../missions/fields.js';
import { Database, newestFirst, olderThan, type Page, pageOfSize } from '../../platform/index.js';
import type { MatchSummary } from '../view/matches.responses.js';
import { tag } from '../storage/lookups.js';
import type { MatchListQuery } from './history.dto.js';
import { hasTag, LONG_COLUMNS, summaryOf, tagsIn, visibleTo } from './summaries.js';

const KEY = { id: true, createdAt: true } as const;

/** History and the lobby. Each page walks one index from its cursor, and loads no match. */
@Injectable()
export class MatchList {
  constructor(private readonly database: Database) {}

  async page(query: MatchListQuery, callerId: string | undefined): Promise<Page<MatchSummary>> {
    const { status, mission, from, to } = query;
    const awaited = query.awaiting && playerIn('me', callerId);
    const invited = query.invited ? [tag('invited', playerIn('me', callerId))] : [];
    const [leading, ...others] = [...invited, ...(awaited ? [tag('player', awaited)] : []), ...tagsIn(query, callerId)];
    const where: Prisma.MatchWhereInput = {
      status,
      mission: mission?.toLowerCase(),
      ...(awaited && { awaiting: { has: awaited } }),
      ...visibleTo(callerId),
      AND: others.map(hasTag),
    };
    const createdAt = { gte: from, lte: to };
    const found = leading
      ? await this.tagged({ tag: leading, createdAt, match: where }, query)
      : await this.database.match.findMany({ ...newestFirst(query, { ...where, createdAt }), select: KEY });
    return pageOfSize(
      await this.database.withSizes(found, 'matches', LONG_COLUMNS),
      query,
      (ids) => this.database.match.findMany({ where: { id: { in: ids } } }),
      (row) => summaryOf(row, callerId),
    );
  }

  private async tagged(
    where: Prisma.MatchTagWhereInput,
    { cursor, limit }: MatchListQuery,
  ): Promise<Pick<MatchRow, keyof typeof KEY>[]> {
    const rows = await this.database.matchTag.findMany({
      where: { AND: [where, cursor === undefined ? {} : olderThan(cursor, 'matchId')] },
      select: { matchId: true, createdAt: true },
      orderBy: [{ createdAt: 'desc' }, { matchId: 'desc' }],
      take: limit + 1,
    });
    return rows.map(({ matchId, createdAt }) => ({ id: matchId, createdAt }));
  }
}
