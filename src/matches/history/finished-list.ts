import { Injectable } from '@nestjs/common';
import type { Prisma } from '../../generated/prisma/client.js';
import {
  Database,
  decodeCursor,
  encodeCursor,
  JsonLines,
  nextTurn,
  type Page,
  readFitting,
} from '../../platform/index.js';
import type { FinishedMatch } from '../view/matches.responses.js';
import type { MatchFilters } from './history.dto.js';
import { Indexer } from './indexer.js';
import { hasTag, LONG_COLUMNS, summaryOf, tagsIn, visibleTo } from './summaries.js';

const STREAMED_AT_ONCE = 100;

const isPosition = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < 2 ** 31;
const startOf = ({ cursor }: MatchFilters): number => (cursor === undefined ? 0 : decodeCursor(cursor, isPosition));

interface Batch {
  items: FinishedMatch[];
  /** Every match up to here has been looked at. */
  reached: number;
}

/** Finished matches in the order of their positions, from which a copy can be kept up to date. */
@Injectable()
export class FinishedList {
  constructor(
    private readonly database: Database,
    private readonly indexer: Indexer,
  ) {}

  async page(query: MatchFilters, callerId: string | undefined): Promise<Page<FinishedMatch>> {
    const { items, reached } = await this.batch(
      query,
      callerId,
      startOf(query),
      await this.indexer.catchUp(),
      query.limit,
    );
    return { items, nextCursor: encodeCursor(reached) };
  }

  /** All that have a position by now, at the pace at which the client reads. */
  async stream(query: MatchFilters, callerId: string | undefined): Promise<JsonLines<FinishedMatch>> {
    const last = await this.indexer.catchUp();
    // The first is read now, so that a bad request is refused before the answer has begun.
    const first = await this.batch(query, callerId, startOf(query), last, STREAMED_AT_ONCE);
    return new JsonLines(this.batches(query, callerId, first, last));
  }

  private async *batches(
    query: MatchFilters,
    callerId: string | undefined,
    first: Batch,
    last: number,
  ): AsyncGenerator<FinishedMatch[]> {
    for (let batch = first; ; batch = await this.batch(query, callerId, batch.reached, last, STREAMED_AT_ONCE)) {
      yield batch.items;
      if (batch.reached >= last) return;
      await nextTurn();
    }
  }

  private async batch(
    query: MatchFilters,
    callerId: string | undefined,
    after: number,
    upTo: number,
    limit: number,
  ): Promise<Batch> {
    const found = await this.find(query, callerId, { gt: after, lte: upTo }, limit + 1);
    const sized = await this.database.withSizes(found, 'matches', LONG_COLUMNS);
    const { rows, last, more } = await readFitting(sized, limit, (ids) =>
      this.database.match.findMany({ where: { id: { in: ids } } }),
    );
    const items = rows.map((row) => ({ ...summaryOf(row, callerId), cursor: encodeCursor(row.position) }));
    return { items, reached: more && last ? last.position : Math.max(after, upTo) };
  }

  /** Walks one index in order of position: that of the rarest tag, if the filters have any. */
  private async find(
    query: MatchFilters,
    callerId: string | undefined,
    position: Prisma.IntFilter,
    take: number,
  ): Promise<{ id: string; position: number }[]> {
    const [leading, ...others] = tagsIn(query, callerId);
    const match: Prisma.MatchWhereInput = {
      status: 'finished',
      mission: query.mission?.toLowerCase(),
      createdAt: { gte: query.from, lte: query.to },
      ...visibleTo(callerId),
      AND: others.map(hasTag),
    };
    const page = { orderBy: { position: 'asc' }, take } as const;
    if (!leading) {
      const where = { ...match, position };
      return this.database.match.findMany({ where, select: { id: true, position: true }, ...page });
    }
    const where = { tag: leading, position, match };
    const tags = await this.database.matchTag.findMany({ where, select: { matchId: true, position: true }, ...page });
    return tags.map((found) => ({ id: found.matchId, position: found.position }));
  }
}
