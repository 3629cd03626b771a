import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import type { Clock } from '../clock.js';
import type { Log } from '../logging.js';
import { messageOf, StartupError } from '../startup-error.js';
import { lockDirectory } from './directory-lock.js';
import { pglitePool } from './pglite-pool.js';
import { Pool } from './pool.js';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 5_000;
const UPKEEP_EVERY_MS = 5 * 60_000;

export interface Connection {
  pool: pg.Pool;
  close(): Promise<void>;
}

export function postgresConfig(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    application_name: 'xwing-referee',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // Prisma's adapter writes and reads times without their offset.
    options: '-c TimeZone=UTC',
  };
}

export async function connectPostgres(url: string, log: Log): Promise<Connection> {
  const pool = withErrorListeners(new Pool({ ...postgresConfig(url), max: POOL_SIZE }), log);
  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    throw new StartupError(`Cannot connect to the database in DATABASE_URL: ${messageOf(error)}`);
  }
  return { pool, close: () => pool.end() };
}

export async function connectEmbedded(dataDir: string, clock: Clock, log: Log): Promise<Connection> {
  let unlock: (() => void) | undefined;
  try {
    unlock = lockDirectory(dataDir);
    const files = join(dataDir, 'postgres');
    // A first start that was interrupted leaves half a database, with nothing in it yet.
    const unfinished = join(dataDir, 'creating');
    if (existsSync(unfinished)) rmSync(files, { recursive: true, force: true });
    if (!existsSync(files)) writeFileSync(unfinished, '');
    const { PGlite } = await import('@electric-sql/pglite');
    const pglite = await PGlite.create(files);
    rmSync(unfinished, { force: true });

    const pool = withErrorListeners(pglitePool(pglite), log);
    const stopUpkeep = clock.repeat(
      UPKEEP_EVERY_MS,
      () => upkeep(pool),
      (err) => log.warn({ err }, 'database upkeep failed'),
    );
    return {
      pool,
      async close() {
        stopUpkeep();
        await pool.end();
        await pglite.close();
        unlock?.();
      },
    };
  } catch (error) {
    unlock?.();
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot open the embedded database in DATA_DIR ${dataDir}: ${messageOf(error)}`);
  }
}

/** What PostgreSQL's background workers would do; PGlite has none. */
async function upkeep(pool: pg.Pool): Promise<void> {
  await pool.query('VACUUM (ANALYZE)');
  await pool.query('CHECKPOINT');
}

/** A connection that breaks emits `error`, which ends the process unless someone listens. */
function withErrorListeners(pool: pg.Pool, log: Log): pg.Pool {
  pool.on('error', (error) => log.warn({ reason: error.message }, 'lost an idle database connection'));
  // The query in flight fails too, and its caller reports that.
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}
