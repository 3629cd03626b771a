import { Injectable } from '@nestjs/common';
import type { Match as MatchRow, Prisma } from '../../generated/prisma/client.js';
import { Database, newestFirst, olderThan, type Page, pageOfSize, Problem } from '../../platform/index.js';
import type { MatchSummary } from '../view/matches.responses.js';
import { type Lobby, upgraded } from '../model/record.js';
import { tag } from '../storage/lookups.js';
import type { StoredStanding } from '../storage/standing.js';
import { lobbyView } from '../view/views.js';
import type { MatchListQuery } from './history.dto.js';

const KEY = { id: true, createdAt: true } as const;

const hasTag = (wanted: string): Prisma.MatchWhereInput => ({ tags: { some: { tag: wanted } } });

/** History and the lobby. Each page walks one index from its cursor, and loads no match. */
@Injectable()
export class MatchList {
  constructor(private readonly database: Database) {}

  async page(query: MatchListQuery, callerId: string | undefined): Promise<Page<MatchSummary>> {
    const { status, mission, from, to } = query;
    const [leading, ...others] = tagsIn(query, callerId);
    const visible = callerId === undefined ? [] : [{ hostId: callerId }, hasTag(tag('player', callerId))];
    const where: Prisma.MatchWhereInput = {
      status,
      mission: mission?.toLowerCase(),
      ...(query.awaiting && { awaiting: { has: playerIn('me', callerId) } }),
      OR: [{ visibility: 'public' }, ...visible],
      AND: others.map(hasTag),
    };
    const createdAt = { gte: from, lte: to };
    const found = leading
      ? await this.tagged({ tag: leading, createdAt, match: where }, query)
      : await this.database.match.findMany({ ...newestFirst(query, { ...where, createdAt }), select: KEY });
    return pageOfSize(
      await this.database.withSizes(found, 'matches', ['lobby', 'standing']),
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

/** The rarest first. */
function tagsIn({ winner, player, awaiting, pilot, faction }: MatchListQuery, callerId: string | undefined): string[] {
  return [
    winner && tag('winner', playerIn(winner, callerId)),
    player && tag('player', playerIn(player, callerId)),
    awaiting && tag('player', playerIn(awaiting, callerId)),
    pilot && tag('pilot', pilot.toLowerCase()),
    faction && tag('faction', faction),
  ].filter((wanted): wanted is string => wanted !== undefined);
}

function playerIn(filter: string, callerId: string | undefined): string {
  if (filter !== 'me') return filter.toLowerCase();
  if (callerId !== undefined) return callerId;
  throw new Problem(401, 'token-required', 'To filter by "me", send "Authorization: Bearer <token>".');
}

function summaryOf(row: MatchRow, callerId: string | undefined): MatchSummary {
  const { lobby } = upgraded({ lobby: JSON.parse(row.lobby) as Lobby, state: null, clocks: [], counts: {} });
  return {
    ...lobbyView(row.id, lobby, callerId),
    version: row.version,
    ...(JSON.parse(row.standing) as StoredStanding),
  };
}
