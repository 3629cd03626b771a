import type { OnApplicationShutdown } from '@nestjs/common';
import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { PrismaClient, type Prisma } from '../../generated/prisma/client.js';
import type { Clock } from '../clock.js';
import type { Log } from '../logging.js';
import type { Settings } from '../settings.js';
import { messageOf, StartupError } from '../startup-error.js';
import type { Connection } from './connection.js';
import { connectEmbedded } from './embedded.js';
import { migrate } from './migrate.js';
import { connectPostgres } from './postgres.js';

export type Transaction = Prisma.TransactionClient;

export const connect = ({ databaseUrl, dataDir }: Settings, clock: Clock, log: Log): Promise<Connection> =>
  databaseUrl ? connectPostgres(databaseUrl, log) : connectEmbedded(dataDir, clock, log);

/**
 * The Prisma client, on PostgreSQL or on the embedded database. The embedded one has a single connection: inside
 * `$transaction`, a query on anything but the transaction waits for it until it times out.
 */
export class Database extends PrismaClient implements OnApplicationShutdown {
  /** The connections behind Prisma, for SQL that needs node-postgres itself. */
  readonly pool: pg.Pool;

  private constructor(readonly connection: Connection) {
    super({
      adapter: new PrismaPg(connection.pool, { schema: connection.schema }),
      errorFormat: 'minimal',
      // A plan takes some 30 KB, and far fewer than the default of 1,000 are in frequent use.
      queryPlanCacheMaxSize: 200,
      transactionOptions: { maxWait: 10_000, timeout: 15_000 },
    });
    this.pool = connection.pool;
  }

  /** Connects, and brings the schema up to date. */
  static async open(settings: Settings, clock: Clock, log: Log): Promise<Database> {
    const { databaseUrl, dataDir } = settings;
    const connection = await connect(settings, clock, log);
    try {
      for (const migration of await migrate(connection.maintenance)) log.info({ migration }, 'applied a migration');
    } catch (error) {
      await connection.close();
      const setting = databaseUrl ? 'DATABASE_URL' : `DATA_DIR ${dataDir}`;
      throw new StartupError(`Cannot migrate the database in ${setting}: ${messageOf(error)}`);
    }
    return new Database(connection);
  }

  /** Runs SQL that is prepared once for each connection under `name`. */
  async prepared<Row extends pg.QueryResultRow>(name: string, text: string, values: unknown[]): Promise<Row[]> {
    return (await this.pool.query<Row>({ name, text, values })).rows;
  }

  /** Adds to each row the length of its long columns, which PostgreSQL knows without reading them. */
  async withSizes<Row extends { id: string }>(
    rows: Row[],
    table: string,
    columns: string[],
  ): Promise<(Row & { bytes: number })[]> {
    const length = columns.map((column) => `octet_length(${column})`).join(' + ');
    const text = `SELECT id, ${length} AS bytes FROM ${table} WHERE id = ANY ($1)`;
    const found = await this.prepared<{ id: string; bytes: number }>(`sizes-${table}`, text, [
      rows.map(({ id }) => id),
    ]);
    const sizes = new Map(found.map(({ id, bytes }) => [id, bytes]));
    return rows.map((row) => ({ ...row, bytes: sizes.get(row.id) ?? 0 }));
  }

  async onApplicationShutdown(): Promise<void> {
    await this.$disconnect();
    await this.connection.close();
  }
}
