import { Injectable } from '@nestjs/common';
import { Clock, Database, type Transaction } from '../../platform/index.js';
import { secondsAfter } from '../model/clocks.js';
import type { MatchVersion } from '../model/match-version.js';
import { absentFrom, type OrderBook } from '../model/orders.js';
import { dueAt, LEASE_SECONDS } from './commit.js';
import { tag } from './lookups.js';

const bookIn = (text: string | null | undefined): OrderBook => JSON.parse(text ?? '{}') as OrderBook;

export const textOf = (book: OrderBook): string | null => (Object.keys(book).length > 0 ? JSON.stringify(book) : null);

/** Standing orders are on the match's row, so a commit sees the latest without a query. They are never cached. */
@Injectable()
export class OrderStore {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async read(id: string): Promise<OrderBook> {
    return bookIn((await this.database.match.findUnique({ where: { id }, select: { orders: true } }))?.orders);
  }

  /** Makes a running match due, so that the new orders are looked at even if this instance dies. */
  async rewrite(
    { id, lobby }: MatchVersion,
    playerId: string,
    edit: (book: OrderBook) => OrderBook,
    transaction: Transaction,
  ): Promise<void> {
    const [row] = await transaction.$queryRaw<{ orders: string | null; status: string }[]>`
      SELECT orders, status FROM matches WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
    const book = edit(bookIn(row?.orders));
    const data = {
      orders: textOf(book),
      ...(row?.status === 'active' && { dueAt: secondsAfter(this.clock.timestamp(), LEASE_SECONDS) }),
    };
    await transaction.match.updateMany({ where: { id }, data });
    const absent = { matchId: id, tag: tag('absent', playerId) };
    if (absentFrom(book).includes(playerId))
      await transaction.matchTag.createMany({ data: { ...absent, createdAt: lobby.createdAt }, skipDuplicates: true });
    else await transaction.matchTag.deleteMany({ where: absent });
  }

  /** These orders have no answer at this version. Unless either has changed since, the match is not due for them. */
  async rest(match: MatchVersion, book: OrderBook): Promise<void> {
    const where = { id: match.id, version: match.version, orders: textOf(book) };
    await this.database.match.updateMany({ where, data: { dueAt: dueAt(match, this.clock.timestamp()) } });
  }
}
