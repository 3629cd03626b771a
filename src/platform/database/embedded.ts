import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import type { Clock } from '../clock.js';
import type { Log } from '../logging.js';
import { messageOf, StartupError } from '../startup-error.js';
import { type Connection, withErrorListeners } from './connection.js';
import { lockDirectory } from './directory-lock.js';
import { pglitePool } from './pglite-pool.js';

const UPKEEP_EVERY_MS = 5 * 60_000;
/** The default of 128 MB is all resident from the start, and the system caches the files anyway. */
const SMALL_CACHE = ['-c', 'shared_buffers=16MB'];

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
    const pglite = await PGlite.create(files, { startParams: [...PGlite.defaultStartParams, ...SMALL_CACHE] });
    rmSync(unfinished, { force: true });

    const panic = new AbortController();
    const pool = withErrorListeners(pglitePool(pglite, panic), log);
    const stopUpkeep = clock.repeat(
      UPKEEP_EVERY_MS,
      () => upkeep(pool),
      (err) => log.warn({ err }, 'database upkeep failed'),
    );
    return {
      pool,
      maintenance: pool,
      schema: 'public',
      broken: once(panic.signal, 'abort').then(() => panic.signal.reason as Error),
      async close() {
        stopUpkeep();
        await pool.end();
        if (!panic.signal.aborted) await pglite.close();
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
