import type { OnApplicationShutdown } from '@nestjs/common';
import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { PrismaClient, type Prisma } from '../../generated/prisma/client.js';
import type { Clock } from '../clock.js';
import type { Log } from '../logging.js';
import type { Settings } from '../settings.js';
import { messageOf, StartupError } from '../startup-error.js';
import { connectEmbedded, connectPostgres, type Connection } from './connection.js';
import { migrate } from './migrate.js';

/** Well above the longest wait for a lock. */
const STATEMENT_TIMEOUT_MS = 10_000;

export type Transaction = Prisma.TransactionClient;

/**
 * The Prisma client, on PostgreSQL or on the embedded database. The embedded one has a single connection: inside
 * `$transaction`, a query on anything but the transaction waits for it until it times out.
 */
export class Database extends PrismaClient implements OnApplicationShutdown {
  /** The connections behind Prisma, for SQL that needs node-postgres itself. */
  readonly pool: pg.Pool;

  private constructor(private readonly connection: Connection) {
    super({
      adapter: new PrismaPg(connection.pool),
      errorFormat: 'minimal',
      transactionOptions: { maxWait: 10_000, timeout: 15_000 },
    });
    this.pool = connection.pool;
  }

  /** Connects, and brings the schema up to date. */
  static async open({ databaseUrl, dataDir }: Settings, clock: Clock, log: Log): Promise<Database> {
    const connection = await (databaseUrl ? connectPostgres(databaseUrl, log) : connectEmbedded(dataDir, clock, log));
    try {
      for (const migration of await migrate(connection.pool)) log.info({ migration }, 'applied a migration');
    } catch (error) {
      await connection.close();
      const setting = databaseUrl ? 'DATABASE_URL' : `DATA_DIR ${dataDir}`;
      throw new StartupError(`Cannot migrate the database in ${setting}: ${messageOf(error)}`);
    }
    return new Database(connection);
  }

  /**
   * Runs SQL that is prepared once for each connection under `name`. Others wait their turn behind such statements, so
   * a connection that has gone silent is given up.
   */
  async prepared<Row extends pg.QueryResultRow>(name: string, text: string, values: unknown[]): Promise<Row[]> {
    const query = { name, text, values, query_timeout: STATEMENT_TIMEOUT_MS };
    return (await this.pool.query<Row>(query)).rows;
  }

  async onApplicationShutdown(): Promise<void> {
    await this.$disconnect();
    await this.connection.close();
  }
}
