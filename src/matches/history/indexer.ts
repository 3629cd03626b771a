import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Match as MatchRow, Prisma } from '../../generated/prisma/client.js';
import {
  type Cancel,
  Clock,
  Database,
  isDatabaseAway,
  LOG,
  type Log,
  nextTurn,
  Queues,
  type Transaction,
} from '../../platform/index.js';
import type { Lobby } from '../model/record.js';
import { tagsOf } from '../storage/lookups.js';
import type { StoredStanding } from '../storage/standing.js';
import { talliesOf } from './card-tallies.js';

const LOOK_EVERY_MS = 2_000;
const AT_ONCE = 40;
const COUNTER = 'finished-matches';
const UNPLACED = { status: 'finished', position: 0 };

const read = ({ lobby, standing }: MatchRow): { lobby: Lobby; result: StoredStanding['result'] } => ({
  lobby: JSON.parse(lobby) as Lobby,
  result: (JSON.parse(standing) as StoredStanding).result,
});

/**
 * Does for history what a commit leaves undone: it gives each finished match its position and adds it to the card
 * statistics, and it tags the matches of release 1. Positions are given under one lock, so they are committed in order,
 * and a reader who has seen one can never miss an earlier one.
 */
@Injectable()
export class Indexer implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly queue = new Queues();
  private stopLooking: Cancel | undefined;
  private stopping = false;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.stopLooking = this.clock.repeat(
      LOOK_EVERY_MS,
      () => this.workOffBacklog(),
      (err) => {
        if (!isDatabaseAway(err)) this.log.error({ err }, 'could not index finished matches');
      },
    );
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    this.stopLooking?.();
    await this.queue.run('', () => Promise.resolve());
  }

  /** Places what has just finished, unless a backlog is ahead of it. Returns the last position given. */
  async catchUp(): Promise<number> {
    await this.index(UNPLACED);
    return (await this.database.counter.findUnique({ where: { name: COUNTER } }))?.value ?? 0;
  }

  private async workOffBacklog(): Promise<void> {
    for (const where of [UNPLACED, { tagged: false }])
      while (!this.stopping && (await this.index(where))) await nextTurn();
  }

  /** One batch. Says whether there was any. */
  private async index(where: Prisma.MatchWhereInput): Promise<boolean> {
    if (!(await this.database.match.findFirst({ where, select: { id: true }, orderBy: orderOf(where) }))) return false;
    await this.queue.run('', () =>
      this.database.$transaction(async (transaction) => {
        const [{ value: last } = { value: 0 }] = await transaction.$queryRaw<{ value: number }[]>`
          INSERT INTO counters VALUES (${COUNTER}, 0) ON CONFLICT (name) DO UPDATE SET value = counters.value RETURNING value`;
        const rows = await transaction.match.findMany({ where, orderBy: orderOf(where), take: AT_ONCE });
        await tagAll(
          transaction,
          rows.filter(({ tagged }) => !tagged),
        );
        if (where === UNPLACED) await place(transaction, rows, last);
      }),
    );
    return true;
  }
}

/** Each follows an index. */
const orderOf = (where: Prisma.MatchWhereInput): Prisma.MatchOrderByWithRelationInput =>
  where === UNPLACED ? { finishedAt: 'asc' } : { tagged: 'asc' };

async function tagAll(transaction: Transaction, rows: MatchRow[]): Promise<void> {
  if (rows.length === 0) return;
  const ids = rows.map(({ id }) => id);
  // Commits lock matches in this order, and before their tags.
  await transaction.$executeRaw`SELECT FROM matches WHERE id = ANY (${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
  const tags = rows.flatMap((row) => {
    const { lobby, result } = read(row);
    return [...tagsOf(lobby, result)].map((tag) => ({ id: row.id, tag }));
  });
  await transaction.$executeRaw`
    INSERT INTO match_tags (match_id, tag, created_at)
    SELECT id, tag, created_at FROM json_to_recordset(${JSON.stringify(tags)}::json) AS given (id uuid, tag text) JOIN matches USING (id)
    ON CONFLICT DO NOTHING`;
  await transaction.match.updateMany({ where: { id: { in: ids } }, data: { tagged: true } });
}

async function place(transaction: Transaction, rows: MatchRow[], last: number): Promise<void> {
  const ids = rows.map(({ id }) => id);
  const tallies = talliesOf(rows.map(read).flatMap(({ lobby, result }) => (result ? { lobby, result } : [])));
  await transaction.$executeRaw`
    WITH placed AS (
      UPDATE matches SET position = ${last}::int + place
      FROM unnest(${ids}::uuid[]) WITH ORDINALITY AS given (id, place) WHERE matches.id = given.id
      RETURNING matches.id, position)
    UPDATE match_tags SET position = placed.position FROM placed WHERE match_id = placed.id`;
  await transaction.counter.update({ where: { name: COUNTER }, data: { value: last + rows.length } });
  await transaction.$executeRaw`
    INSERT INTO card_tallies AS sum (period, kind, card, mission, faction, played_by, games, wins, draws)
    SELECT * FROM json_to_recordset(${JSON.stringify(tallies)}::json)
      AS given (period text, kind text, card text, mission text, faction text, "playedBy" text, games int, wins int, draws int)
    ON CONFLICT (kind, period, mission, faction, played_by, card) DO UPDATE
    SET games = sum.games + excluded.games, wins = sum.wins + excluded.wins, draws = sum.draws + excluded.draws`;
}
